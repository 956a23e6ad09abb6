// What the ending shows of a fight: its last blow or roll, each side's figures, and a few numbers.

import type { ReactNode } from 'react';
import type { Phrase } from '../../../engine/language/message.ts';
import { words } from '../../../engine/language/words.ts';
import { total } from '../../../engine/lists.ts';
import type { LogEntry } from '../../../engine/match/log.ts';
import { eventOf } from '../../../engine/match/log.ts';
import type { FightEvent } from '../../../games/classics/events.ts';
import { isDown, isOut } from '../../../games/classics/figure.ts';
import { say, t } from '../../../games/classics/messages/index.ts';
import { isInTheCave } from '../../../games/classics/scenarios/cyclops-steps.ts';
import type { View } from '../../../games/classics/view.ts';
import { nameById, sideName } from '../../../games/classics/words/names.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { Highlights, ScoreTable } from '../../stage/summary.tsx';
import { useSeated } from '../table.ts';
import { figuresOf, lookOf, lookOfSide } from './looks.ts';
import { beatsOf, findIn, textOfEvent } from './scenes/beats.ts';

/** A side with more figures shows only how many are left. */
const MOST_PORTRAITS = 6;

const eventsIn = (log: readonly LogEntry[]): FightEvent[] => log.flatMap((entry) => eventOf<FightEvent>(entry) ?? []);

/** What decided the fight, where the last move's events tell more than the outcome's reason does. */
function causeOf(view: View, log: readonly LogEntry[]): Phrase | undefined {
  const sinceTheTurn = log.slice(log.findLastIndex(({ kind }) => kind === 'turn') + 1);
  const last = beatsOf(sinceTheTurn).at(-1);
  if (!last) return undefined;
  const out = last.events.findLast(({ kind }) => kind === 'dead' || kind === 'unconscious');
  const wound = findIn(last, 'wound');
  if (out && findIn(last, 'hits-wall')) return say('cause-walls');
  if (out && wound && wound.cause !== 'fire' && !findIn(last, 'weak-spot')) {
    const [by, figure] = [nameById(view, wound.by), nameById(view, wound.figure)];
    return say('cause-blow', { by, figure, hits: wound.damage });
  }
  const deciding = last.events.findLast(({ kind }) => ['roll', 'weak-spot', 'break', 'lost'].includes(kind));
  return deciding && (out || isInTheCave(view)) ? textOfEvent(deciding) : undefined;
}

function Band({ side }: { side: string }): ReactNode {
  const { view } = useSeated<View>();
  const figures = figuresOf(view, side);
  const left = figures.filter((figure) => !isOut(figure));
  const count = t('figures-left', { left: left.length, of: figures.length });
  if (figures.length > MOST_PORTRAITS) return count;
  return (
    <span className="band" role="img" aria-label={count}>
      {figures.map((figure) => {
        const look = lookOf(view, { ...figure, side });
        const picture = isDown(figure) ? icon('death-skull') : icon('run');
        return <Avatar key={figure.index} look={isOut(figure) ? { picture, colour: '#3a3632' } : look} />;
      })}
    </span>
  );
}

/** The side of the figure with this id. A being counts for its master's side. */
function sideOf(view: View, events: FightEvent[], id: string): string | undefined {
  const birth = events.find((event) => event.kind === 'appears' && event.figure === id);
  const wanted = birth?.kind === 'appears' ? birth.master : id;
  return view.figures.find((figure) => figure.id === wanted)?.home;
}

export function Summary(): ReactNode {
  const { view, log } = useSeated<View>();
  const events = eventsIn(log);
  const wounds = events.filter((event) => event.kind === 'wound');
  const blows = events.filter((event) => event.kind === 'attack' || event.kind === 'missile-spell');
  const spells = events.filter(({ kind }) => kind === 'cast' || kind === 'missile-spell').length;
  const rows = view.sides.map((side) => {
    const dealt = wounds.filter((wound) => wound.cause !== 'fire' && sideOf(view, events, wound.by) === side);
    return {
      name: words(sideName(view, side)),
      look: lookOfSide(view, side),
      cells: [<Band key={side} side={side} />, total(dealt, ({ damage }) => damage)],
      isWinner: view.outcome?.winners.includes(side) === true,
    };
  });
  const landed = { some: blows.filter(({ works }) => works).length, of: blows.length };
  const cause = causeOf(view, log);
  return (
    <>
      {cause && <p className="cause">{words(cause)}</p>}
      <ScoreTable headings={[t('summary-figures'), t('summary-hits')]} rows={rows} />
      <Highlights
        highlights={[
          { picture: icon('hourglass'), value: view.turn, label: t('summary-turns', { turns: view.turn }) },
          spells > 0
            ? { picture: icon('spell-book'), value: spells, label: t('summary-spells', { spells }) }
            : { picture: icon('sword-clash'), value: t('summary-share', landed), label: t('summary-landed') },
          {
            picture: icon('sword-wound'),
            value: Math.max(0, ...wounds.map(({ damage }) => damage)),
            label: t('summary-hardest'),
          },
        ]}
      />
    </>
  );
}
