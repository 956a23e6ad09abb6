// What is wrong with a user's file. A fault keeps it from being played; a warning says what is left out or has no effect.

import { Refusal, sure } from '../errors.ts';
import type { Phrase } from '../language/message.ts';
import { words } from '../language/words.ts';
import { say } from '../messages/index.ts';
import { lines } from '../phrases.ts';

export interface Finding<Words extends Phrase = Phrase> {
  /** Includes the line or row. */
  message: Words;
  /** In YAML or JSON. */
  line?: number;
  /** In a table, as a spreadsheet numbers it. */
  row?: number;
  column?: string;
}

export interface Findings<Words extends Phrase = Phrase> {
  faults: Finding<Words>[];
  warnings: Finding<Words>[];
}

export interface Checked<Content> extends Findings {
  /** Missing where there is a fault. */
  content?: Content;
}

/** The most faults that are listed, and the most warnings. */
export const MOST_FINDINGS = 50;

/** Stops the reading of a file, or of one row of it. */
export class Fault extends Refusal {
  constructor(
    message: Phrase,
    readonly place: Omit<Finding, 'message'> = {},
  ) {
    super('bad-file', message);
  }
}

/** Runs one part of the reading. Its fault is noted, so that the other parts are read all the same. */
export function attempt<Result>({ faults }: Findings, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'bad-file') throw error;
    faults.push({ message: error.phrase, ...(error instanceof Fault && error.place) });
    return undefined;
  }
}

const placeOf = ({ line, row }: Finding): number => line ?? row ?? Number.MAX_SAFE_INTEGER;

function inOrder(findings: Finding[], what: keyof Findings): Finding[] {
  const first = findings.toSorted((a, b) => placeOf(a) - placeOf(b)).slice(0, MOST_FINDINGS);
  return findings.length > first.length
    ? [...first, { message: say(`more-${what}`, { count: MOST_FINDINGS }) }]
    : first;
}

/** Reads a whole file, and gives all that was found, in the order of the file. */
export function checking<Content>(read: (findings: Findings) => Content | undefined): Checked<Content> {
  const findings: Findings = { faults: [], warnings: [] };
  const content = attempt(findings, () => read(findings));
  const [faults, warnings] = [inOrder(findings.faults, 'faults'), inOrder(findings.warnings, 'warnings')];
  return { ...(faults.length === 0 && { content: sure(content) }), faults, warnings };
}

export const linesOf = (findings: Finding[]): Phrase => lines(...findings.map(({ message }) => message));

/** The findings as programs get them. */
export function wordedFindings({ faults, warnings }: Findings): Findings<string> {
  const inWords = (finding: Finding): Finding<string> => ({ ...finding, message: words(finding.message) });
  return { faults: faults.map(inWords), warnings: warnings.map(inWords) };
}

/** Throws a Refusal with one line for each fault. */
export function soundContent<Content>({ content, faults }: Checked<Content>): Content {
  if (content === undefined) throw new Refusal('bad-file', linesOf(faults));
  return content;
}
