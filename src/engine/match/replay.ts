// Playing a history again, to get the positions between its steps.
import { type ChanceSource, scripted } from '../chance.ts';
import type { Bridge } from '../game.ts';
import { PositionHistory } from './history.ts';
import { advance, isLegal, opening, type Position, type Rules } from './position.ts';
import { fingerprint, type History, type Step } from './record.ts';

type Played = Pick<History, 'setUp' | 'steps' | 'state'>;

/** Replays the steps exactly. It stops at the first that is illegal, or does not use exactly its recorded dice and draws. */
function* strictly(rules: Rules, { setUp, steps }: Played): Generator<Position> {
  let position: Position | undefined;
  for (const step of [undefined, ...steps]) {
    const script = scripted((step ?? setUp).chance ?? []);
    try {
      [position] = step && position ? advance(rules, position, step, script) : opening(rules, script);
    } catch {
      return;
    }
    if (script.left() > 0) return;
    yield position;
  }
}

/** Whether a replay has ended in the state that was stored. An outcome in it is left out, since its words may change. */
export function isAsStored(bridge: Bridge<unknown> | undefined, replayed: unknown, stored: unknown): boolean {
  const ignored = Object.fromEntries(['outcome', ...(bridge?.newFields ?? [])].map((field) => [field, undefined]));
  return fingerprint({ ...(replayed as object), ...ignored }) === fingerprint({ ...(stored as object), ...ignored });
}

function bridgedStep(
  rules: Rules,
  bridge: Bridge<unknown>,
  before: Position,
  step: Step,
  source: ChanceSource,
): Position {
  let position = before;
  while ('move' in step && !isLegal(rules, position, step.seat, step.move)) {
    const assumed = bridge.instead?.(position.state, step.move);
    if (assumed === 'later') return position;
    if (!assumed) break;
    [position] = advance(rules, position, assumed, source);
  }
  return advance(rules, position, step, source)[0];
}

/**
 * Replays an earlier release's record. The game's `Bridge` answers questions that differ today, and a roll may move to
 * a neighbouring step. The result is used only if it ends in the stored state.
 */
function bridged(rules: Rules, bridge: Bridge<unknown>, { setUp, steps, state }: Played): Position[] | undefined {
  const script = scripted([setUp, ...steps].flatMap(({ chance = [] }) => chance));
  try {
    let [position] = opening(rules, script);
    const positions = [position];
    for (const step of steps) {
      position = bridgedStep(rules, bridge, position, step, script);
      positions.push(position);
    }
    // The last move may have been followed by a question that is asked only today.
    while (!isAsStored(bridge, position.state, state)) {
      const assumed = bridge.instead?.(position.state);
      if (typeof assumed !== 'object') return undefined;
      [position] = advance(rules, position, assumed, script);
    }
    return script.left() === 0 ? positions.with(-1, position) : undefined;
  } catch {
    return undefined;
  }
}

/** Each position of a history, from the opening on, for as long as today's rules agree with it. Its state must be upgraded. */
export function replay(rules: Rules, history: Played): Iterable<Position> {
  const bridge = rules.game.bridgeFor?.(history.setUp);
  const asPlayed = bridge?.options ? { ...rules, options: bridge.options(rules.options) } : rules;
  return (bridge && bridged(asPlayed, bridge, history)) ?? strictly(asPlayed, history);
}

/** The position before each step of a history, and how many positions replay: one more than its steps if all do. */
export function positionsOf(rules: Rules, history: Played): [positions: PositionHistory, reached: number] {
  const earlier = new PositionHistory(rules, history.setUp);
  let reached = 0;
  for (const position of replay(rules, history)) {
    const step = history.steps[reached++];
    if (step) earlier.add(position, step);
  }
  return [earlier, reached];
}
