// What is wrong with a draft, and what it comes to if nothing is.
import { messageOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { LineFault } from '../../engine/yaml-file.ts';
import type { Scenario } from '../../games/classics/scenario.ts';
import { warningsOn } from '../../games/classics/scenario-warnings.ts';
import { faultOf } from './builder/faults.ts';
import { contentOf, editorOf } from './works.ts';

export interface Finding {
  severity: 'error' | 'warning';
  message: string;
  line?: number | undefined;
}

export interface Verdict {
  content?: unknown;
  /** One fault, or any warnings. */
  findings: Finding[];
}

export function verdictOn(game: Game, draft: unknown): Verdict {
  const findings: Finding[] = [];
  const warn = (message: string, line?: number): void => void findings.push({ severity: 'warning', message, line });
  const isBuilt = editorOf(game) === 'builder';
  try {
    const content = contentOf(game, draft, warn);
    if (isBuilt) for (const warning of warningsOn(content as Scenario)) warn(warning);
    return { content, findings };
  } catch (error) {
    const message = (isBuilt && faultOf(draft as Scenario)) || messageOf(error);
    return { findings: [{ severity: 'error', message, line: error instanceof LineFault ? error.line : undefined }] };
  }
}
