// Finds a draft's faults and warnings, worded for the editor that it is open in.
import type { Checked } from '../../engine/files/findings.ts';
import type { Game } from '../../engine/game.ts';
import type { Scenario } from '../../games/classics/file/format.ts';
import { checkBuilt } from './builder/faults.ts';
import { checkDraft, editorOf } from './drafts.ts';

export type Validation = Checked<unknown>;

export const validateDraft = (game: Game, draft: unknown): Validation =>
  editorOf(game) === 'builder' ? checkBuilt(draft as Scenario) : checkDraft(game, draft);
