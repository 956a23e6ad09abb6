// The last blow: on the field as it falls, and above the field until the next.

import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import type { LogEntry } from '../../../engine/match/log.ts';
import { eventOf, sumsOf, textOf } from '../../../engine/match/log.ts';
import { labels } from '../../../engine/phrases.ts';
import { labelledSum } from '../../../engine/sum.ts';
import type { Hex } from '../../../games/classics/board/hex.ts';
import type { EventOf, FightEvent } from '../../../games/classics/events.ts';
import { say, t } from '../../../games/classics/messages/index.ts';
import type { View } from '../../../games/classics/view.ts';
import { goalsInWords, notesOnRules } from '../../../games/classics/words/goals.ts';
import { Die, Pips } from '../../parts/die.tsx';
import { Fact } from '../../parts/explainer.tsx';
import { Upright } from '../../parts/map/map.tsx';
import { useSeated } from '../table.ts';
import { pointOf } from './ground.tsx';
import { Flash } from './spell-effects.tsx';

const ROLLS = ['attack', 'blind-strike', 'tail-blow', 'roll', 'cast', 'missile-spell', 'stumble'] as const;
type RollEvent = EventOf<(typeof ROLLS)[number]>;

interface ShownRoll {
  place: number;
  event: RollEvent;
  /** The figure that it is aimed at. */
  target: string | undefined;
  /** What it did, where it was a hit. */
  wound: EventOf<'wound'> | undefined;
  /** The roll's own entry, and that of its wound, or of the last roll that its spell forced on somebody. */
  entries: LogEntry[];
}

function eventOfKind<Kind extends FightEvent['kind']>(
  entry: LogEntry | undefined,
  ...kinds: Kind[]
): EventOf<Kind> | undefined {
  const event = eventOf<FightEvent>(entry);
  return event && kinds.some((kind) => kind === event.kind) ? (event as EventOf<Kind>) : undefined;
}

/** Whether the figure had to roll, and was not trying to do something. */
const isForced = (event: RollEvent): boolean => event.kind === 'roll' && (!event.target || event.purpose === 'miss');

/** After any of these, a roll is no longer an earlier spell's doing. */
function beginsAnew(entry: LogEntry): boolean {
  const roll = eventOfKind(entry, ...ROLLS);
  return roll ? !isForced(roll) : eventOfKind(entry, 'turn', 'move') !== undefined;
}

export const isASpell = (event: RollEvent): event is EventOf<'cast' | 'missile-spell'> =>
  event.kind === 'cast' || event.kind === 'missile-spell';

/** The last roll that a figure made against a number, or the spell that forced it. */
export function lastRoll(log: readonly LogEntry[]): ShownRoll | undefined {
  const last = log.findLastIndex((entry) => eventOfKind(entry, ...ROLLS));
  const cause = log.findLastIndex((entry, index) => index <= last && beginsAnew(entry));
  const place = eventOfKind(log[cause], 'cast', 'missile-spell')?.works ? cause : last;
  const event = eventOfKind(log[place], ...ROLLS);
  if (!event) return undefined;
  const target = event.kind === 'stumble' || isForced(event) ? undefined : event.target;
  const wound = target ? log.slice(place).find((entry) => eventOfKind(entry, 'wound')?.figure === target) : undefined;
  const entries = [log[place], wound ?? (place < last ? log[last] : undefined)].filter((entry) => entry !== undefined);
  return { place, event, target, wound: eventOfKind(wound, 'wound'), entries };
}

/** Where the figure with this id stands, or where it was when it vanished. */
export function hexOfFigure(view: View, log: readonly LogEntry[], id: string | undefined): Hex | undefined {
  if (id === undefined) return undefined;
  const vanishing = (): LogEntry | undefined => log.findLast((entry) => eventOfKind(entry, 'vanished')?.figure === id);
  return view.figures.find((figure) => figure.id === id)?.at ?? eventOfKind(vanishing(), 'vanished')?.at;
}

export function Report(): ReactNode {
  const { view, log } = useSeated<View>();
  const roll = lastRoll(log);
  const told = roll?.entries ?? [];
  const sums = told.flatMap(sumsOf).map((sum) => words(labelledSum(sum)));
  const text = told.map(textOf).join(' ') || words(goalsInWords(view));
  const standing = words(labels(say('turn', { turn: view.turn }), ...notesOnRules(view)));
  return (
    <Fact className="report" says={[text, ...sums, standing].join('\n')}>
      {roll?.event.dice.map((face, index) => (
        <Die key={`${roll.place} ${index}`} face={face} />
      ))}
      <span>
        {text} <i>{standing}</i>
      </span>
    </Fact>
  );
}

function resultOf({ wound, event }: ShownRoll): string {
  if (wound) return wound.damage ? `−${wound.damage}` : t('blow-unhurt');
  if (event.kind === 'stumble' || event.works) return '';
  return t(isASpell(event) || event.kind === 'roll' ? 'blow-fails' : 'blow-misses');
}

export function Blow(): ReactNode {
  const { view, log } = useSeated<View>();
  const roll = lastRoll(log);
  const from = hexOfFigure(view, log, roll?.event.figure);
  if (!roll || from === undefined) return null;
  const { event } = roll;
  const to = hexOfFigure(view, log, roll.target);
  return (
    <g key={roll.place} className="blow">
      {isASpell(event) ? (
        <Flash event={event} from={from} to={to} />
      ) : (
        to !== undefined && <path className="stroke" pathLength={1} d={`M${pointOf(from)}L${pointOf(to)}`} />
      )}
      <Upright at={pointOf(from)}>
        {event.dice.map((face, index) => (
          <g
            key={`${roll.place} ${index}`}
            transform={`scale(0.6) translate(${(index - event.dice.length / 2) * 40} -85)`}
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
