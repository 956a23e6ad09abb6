// What is wrong with the fields of a parsed YAML or JSON file. `yaml-file.ts` finds the line of each.

import { ExplainedError } from '../errors.ts';
import type { Phrase } from '../language/message.ts';
import { say } from '../messages/index.ts';
import { looseName, plainText } from '../text.ts';
import { type Checked, checking, MOST_FINDINGS } from './findings.ts';

export type Path = readonly PropertyKey[];

export class FieldError extends ExplainedError {
  constructor(
    readonly path: Path,
    message: Phrase,
  ) {
    super(message);
  }

  get field(): Phrase {
    const steps = this.path.map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`));
    return plainText(steps.join('').slice(1)) || say('the-file');
  }
}

class TooManyFaults extends Error {}

const beginsWith = (path: Path, start: Path): boolean =>
  start.every((key, place) => place < path.length && looseName(String(key)) === looseName(String(path[place])));

/** Collects the faults and warnings of one file, so that its checks go on after a fault. */
export class FieldErrors {
  readonly faults: FieldError[] = [];
  readonly warnings: FieldError[] = [];

  /** Whether a fault has been found in this field, or within it. */
  has(path: Path): boolean {
    return this.faults.some((fault) => beginsWith(fault.path, path));
  }

  /** Skips a fault if there is already one within that field, since it may only be a consequence. */
  add(fault: FieldError): void {
    if (!this.has(fault.path)) this.faults.push(fault);
    if (this.faults.length > MOST_FINDINGS) throw new TooManyFaults();
  }

  warn(path: Path, message: Phrase): void {
    if (this.warnings.length <= MOST_FINDINGS) this.warnings.push(new FieldError(path, message));
  }

  /** Runs a check that throws its fault. */
  attempt<Result>(check: () => Result): Result | undefined {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      this.add(error);
      return undefined;
    }
  }

  /** For a check that compares the fields within a path, and so needs all of them to be sound. */
  ifSound<Result>(path: Path, check: () => Result): Result | undefined {
    return this.has(path) ? undefined : this.attempt(check);
  }
}

class FirstFault extends FieldErrors {
  override add(fault: FieldError): void {
    throw fault;
  }

  override warn(): void {}
}

/** Throws the first fault. It is for content that has been checked before. */
export const FIRST_FAULT: FieldErrors = new FirstFault();

/** Checks a parsed file, and returns it normalized. The result is valid only if no fault was added. */
export type FieldCheck<Content> = (document: unknown, errors: FieldErrors) => Content;

export function checkFields<Content>(
  document: unknown,
  check: FieldCheck<Content>,
): [Content | undefined, FieldErrors] {
  const errors = new FieldErrors();
  try {
    return [errors.attempt(() => check(document, errors)), errors];
  } catch (error) {
    if (!(error instanceof TooManyFaults)) throw error;
    return [undefined, errors];
  }
}

/** Checks content that is already parsed. Its findings have no line numbers. */
export const checkParsed = <Content>(
  document: unknown,
  check: FieldCheck<Content>,
  inWords = ({ field, phrase }: FieldError): Phrase => say('in-field', { field, fault: phrase }),
): Checked<Content> =>
  checking(({ faults, warnings }) => {
    const [content, errors] = checkFields(document, check);
    faults.push(...errors.faults.map((fault) => ({ message: inWords(fault) })));
    warnings.push(...errors.warnings.map((warning) => ({ message: inWords(warning) })));
    return content;
  });
