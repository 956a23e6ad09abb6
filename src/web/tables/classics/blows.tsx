// The last blow: on the field as it falls, and above the field until the next.
import type { ReactNode } from 'react';
import type { LogEntry } from '../../../engine/match/log.ts';
import { formatSum } from '../../../engine/sum.ts';
import type { Hex } from '../../../games/classics/board/hex.ts';
import { findFigure } from '../../../games/classics/state.ts';
import type { View } from '../../../games/classics/view.ts';
import { goalsInWords, notesOnRules } from '../../../games/classics/words/goals.ts';
import { Die, Pips } from '../../parts/die.tsx';
import { Fact } from '../../parts/explainer.tsx';
import { Upright } from '../../parts/map/map.tsx';
import { useSeated } from '../table.ts';
import { pointOf } from './ground.tsx';
import { Flash } from './spell-effects.tsx';

interface Roll {
  place: number;
  entry: LogEntry;
  dice: number[];
  /** What it did, where it was a hit. */
  wound: LogEntry | undefined;
  /** The last roll that it forced on somebody, where it was a spell. */
  forced: LogEntry | undefined;
}

const isARoll = ({ kind, dice, figure }: LogEntry): boolean => !!dice && figure !== undefined && kind !== 'wound';

/** After any of these, a roll is no longer a spell's doing. */
const BREAKS = ['turn', 'move'];

/** The last roll that a figure made against a number, or the spell that forced it. */
export function lastRoll(log: readonly LogEntry[]): Roll | undefined {
  const last = log.findLastIndex(isARoll);
  const cause = log.findLastIndex(
    (entry, index) => index <= last && (BREAKS.includes(entry.kind) || (isARoll(entry) && entry.kind !== 'roll')),
  );
  const place = log[cause]?.spell && log[cause].works ? cause : last;
  const entry = log[place];
  if (!entry) return undefined;
  const wound = log.slice(place).find(({ kind, figure }) => kind === 'wound' && figure === entry.target);
  return { place, entry, dice: entry.dice as number[], wound, forced: place < last ? log[last] : undefined };
}

/** Where the figure with this index stands, or where it was when it vanished. */
export function hexOfFigure(view: View, log: readonly LogEntry[], index: unknown): Hex | undefined {
  if (typeof index !== 'number') return undefined;
  const vanishing = (): LogEntry | undefined =>
    log.findLast(({ kind, figure }) => kind === 'vanished' && figure === index);
  return findFigure(view, index)?.at ?? (vanishing()?.at as Hex | undefined);
}

export function Report(): ReactNode {
  const { view, log } = useSeated<View>();
  const roll = lastRoll(log);
  const told = roll ? [roll.entry, roll.wound ?? roll.forced ?? []].flat() : [];
  const sums = told.flatMap(({ sums: some = [] }) => some).map((sum) => `${sum.label}: ${formatSum(sum)}`);
  const text = told.map((entry) => entry.text).join(' ') || goalsInWords(view);
  const standing = [`Turn ${view.turn}`, ...notesOnRules(view)].join(' · ');
  return (
    <Fact className="report" says={[text, ...sums, standing].join('\n')}>
      {roll?.dice.map((face, index) => (
        <Die key={`${roll.place} ${index}`} face={face} />
      ))}
      <span>
        {text} <i>{standing}</i>
      </span>
    </Fact>
  );
}

function resultOf({ wound, entry }: Roll): string {
  if (wound) return wound.damage ? `−${wound.damage}` : 'unhurt';
  if (entry.works) return '';
  return entry.kind !== 'attack' && 'works' in entry ? 'fails' : 'miss';
}

export function Blow(): ReactNode {
  const { view, log } = useSeated<View>();
  const roll = lastRoll(log);
  const from = hexOfFigure(view, log, roll?.entry.figure);
  if (!roll || from === undefined) return null;
  const to = hexOfFigure(view, log, roll.entry.target);
  return (
    <g key={roll.place} className="blow">
      {roll.entry.spell ? (
        <Flash entry={roll.entry} from={from} to={to} />
      ) : (
        to !== undefined && <path className="stroke" pathLength={1} d={`M${pointOf(from)}L${pointOf(to)}`} />
      )}
      <Upright at={pointOf(from)}>
        {roll.dice.map((face, index) => (
          <g
            key={`${roll.place} ${index}`}
            transform={`scale(0.6) translate(${(index - roll.dice.length / 2) * 40} -85)`}
          >
            <g className="die">
              <Pips face={face} />
            </g>
          </g>
        ))}
      </Upright>
      {to !== undefined && (
        <Upright at={pointOf(to)}>
          <text className={roll.wound?.damage ? 'hits' : 'no-hits'} y={8} fontSize={26}>
            {resultOf(roll)}
          </text>
        </Upright>
      )}
    </g>
  );
}
