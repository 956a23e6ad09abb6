// How this legend's own events and cards are staged.

import type { ReactNode } from 'react';
import { words } from '../../../../engine/language/words.ts';
import type { LogEntry } from '../../../../engine/match/log.ts';
import { sumsOf } from '../../../../engine/match/log.ts';
import { asLabel } from '../../../../engine/phrases.ts';
import type { Sum } from '../../../../engine/sum.ts';
import { countedPlaces, paired } from '../../../../games/andor/base/battle/dice.ts';
import { TAVERN } from '../../../../games/andor/base/board/graph.ts';
import type { AndorEvent } from '../../../../games/andor/base/events.ts';
import { nameOf } from '../../../../games/andor/base/words/names.ts';
import type { TavernEvent } from '../../../../games/andor/tavern-turmoil/events.ts';
import { say, t } from '../../../../games/andor/tavern-turmoil/messages/index.ts';
import type { State, Tavern } from '../../../../games/andor/tavern-turmoil/state.ts';
import { Clash, SceneDie, type Side } from '../../../stage/clash.tsx';
import { heroLook, VILLAIN_COLOUR } from '../base/pictures.ts';
import type { Staging } from '../base/theme.ts';
import { illustrations } from './illustrations.ts';
import { FIGURES, PAINTED } from './pictures.ts';

const TROLL = FIGURES['drunken-troll'];

const CARD_PICTURES: Record<string, string> = {
  opening: icon('tavern-sign'),
  horde: icon('orc-head'),
  wolves: FIGURES['alpha-wolf'],
  repair: icon('wood-pile'),
  'first-mead': icon('barrel'),
  'troll-wakes': TROLL,
  'find-the-troll': TROLL,
};

export function pictureOfCard(card: string): string | undefined {
  const { task, enemy, helpers, difficulty } = illustrations;
  return CARD_PICTURES[card] ?? { ...task, ...enemy, ...helpers, ...difficulty }[card]?.picture;
}

function DrinkingRound({ event }: { event: LogEntry & TavernEvent & { kind: 'drinking-round' } }): ReactNode {
  const [ours, his] = sumsOf(event);
  const lead = (ours?.total ?? 0) - (his?.total ?? 0);
  const sideOf = (sum: Sum | undefined, dice: number[], ahead: number, colour = ''): Partial<Side> => ({
    shows: [...dice.entries()].map(([place, face]) => (
      <SceneDie
        key={place}
        face={face}
        counts={countedPlaces(dice, [paired(dice)]).includes(place)}
        className={colour}
      />
    )),
    terms: sum?.terms,
    total: sum?.total,
    result: ahead === 0 ? undefined : ahead > 0 ? 'won' : 'lost',
  });
  const [hero, troll] = [nameOf({ id: event.hero }), say('figure-drunken-troll')];
  return (
    <div className="face-off">
      <Clash
        title={t('scene-drinking')}
        left={{ name: words(hero), looks: [heroLook(event.hero)], ...sideOf(ours, event.dice, lead) }}
        right={{
          name: words(asLabel(troll)),
          looks: [{ picture: TROLL, figure: PAINTED['drunken-troll'], colour: VILLAIN_COLOUR }],
          ...sideOf(his, event.trollDice, -lead, 'red'),
        }}
        verdict={lead === 0 ? t('scene-drink-tied') : t('scene-drink-won', { side: lead > 0 ? hero : troll })}
      >
        {t('scene-drinking-score', { won: event.won, lost: event.lost })}
      </Clash>
    </div>
  );
}

export function staging(event: LogEntry & AndorEvent<Tavern>, { told, vanquished }: State): Staging | undefined {
  switch (event.kind) {
    case 'card-read':
      return { picture: pictureOfCard(event.card), isBrief: event.card === 'easy' || event.card === 'family' };
    case 'gilda-cured':
      return { picture: icon('heart-plus'), triumph: say('triumph-gilda-cured') };
    case 'wolf-brought-home':
      return { picture: FIGURES['alpha-wolf'], triumph: say('triumph-wolf-home') };
    case 'tavern-repaired':
      return { picture: icon('tavern-sign'), triumph: say('triumph-tavern-repaired') };
    case 'troll-talked':
      return { picture: TROLL, triumph: say('triumph-troll-talked') };
    case 'figure-moved':
      return told && event.figure === 'drunken-troll' && event.to === TAVERN
        ? { picture: TROLL, triumph: say('triumph-troll-home') }
        : undefined;
    case 'battle-won':
      return vanquished ? { triumph: say('triumph-enemy-defeated') } : undefined;
    case 'wolf-tamed':
      return { picture: FIGURES['alpha-wolf'] };
    case 'troll-questioned':
    case 'troll-stayed':
      return { picture: TROLL };
    case 'event-repeated':
      return { picture: icon('scroll-unfurled'), isBrief: true };
    case 'combat-drawn':
      return { picture: FIGURES.irlok, isBrief: true };
    case 'drinking-round':
      return { scene: { content: <DrinkingRound event={event} />, time: 5 } };
    default:
      return undefined;
  }
}
