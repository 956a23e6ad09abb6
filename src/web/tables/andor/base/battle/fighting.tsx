// The buttons that lead into a battle, or on with it.

import type { ReactNode } from 'react';
import { sure } from '../../../../../engine/errors.ts';
import type { Move } from '../../../../../engine/game.ts';
import type { Phrase } from '../../../../../engine/language/message.ts';
import { words } from '../../../../../engine/language/words.ts';
import { partsOf } from '../../../../../games/andor/base/actions.ts';
import { askedIn } from '../../../../../games/andor/base/agenda.ts';
import { helpersAgainst } from '../../../../../games/andor/base/battle/battle.ts';
import { foeOf, RUBBLE } from '../../../../../games/andor/base/battle/foes.ts';
import { fightMove, targetsIn } from '../../../../../games/andor/base/battle/targets.ts';
import { priceOfHours } from '../../../../../games/andor/base/heroes/time.ts';
import type { Context } from '../../../../../games/andor/base/legend.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import type { HeroId } from '../../../../../games/andor/base/pieces.ts';
import { battleOf, heroOf } from '../../../../../games/andor/base/state.ts';
import { nameOf } from '../../../../../games/andor/base/words/names.ts';
import { Button } from '../../../../parts/button.tsx';
import { MoveButton, ShortcutButton } from '../../../moves.tsx';
import { type Order, type Seated, useSeated } from '../../../table.ts';
import { contextFor, type View } from '../legend.ts';
import { ABOUT_ODDS, isPromising, Odds, type Prospect, useOdds } from './odds.tsx';
import { fightingOnFrom, isRoutine, usualAnswer } from './usual-choices.ts';

export const FIGHTING = ['fight', 'begin', 'invite', 'join', 'fight-on'];

/** Those whom the battle's leader may still invite. */
function uninvitedIn(context: Context): HeroId[] {
  const battle = battleOf(context.state);
  const helpers = helpersAgainst(context, heroOf(context.state, sure(battle.fighters[0])), battle);
  return helpers.map(({ id }) => id).filter((id) => !battle.invited.includes(id));
}

/** The ways in which the battle after this move may be fought. Boulders have no odds. */
function prospectsOf(context: Context, move: Move): Prospect[] {
  const { state } = context;
  const target = state.battle ?? targetsIn(context).find((one) => fightMove(one) === move);
  if (!target || target.foe === RUBBLE || foeOf(context, target).peaceful) return [];
  const [verb, subject] = partsOf(move);
  if (verb === 'invite') return [{ plan: { helpers: [subject as HeroId] }, who: 'together' }];
  const uninvited = verb === 'join' ? uninvitedIn(context) : [];
  if (uninvited.length > 0)
    return [
      { plan: { helpers: uninvited }, who: 'with-the-rest' },
      { plan: {}, who: 'without-the-rest' },
    ];
  if (verb !== 'fight') return [{ plan: {}, who: 'as-they-are' }];
  const helpers = helpersAgainst(context, heroOf(state, askedIn(state)), target).map(({ id }) => id);
  if (helpers.length === 0) return [{ plan: { fight: move }, who: 'as-they-are' }];
  return [
    { plan: { fight: move }, who: 'alone' },
    { plan: { fight: move, helpers }, who: 'with-help' },
  ];
}

/** It is the main answer only if it `isUsual`, and the battle is likely to be won. */
export function FightButton({ move, isUsual }: { move: Move; isUsual: boolean }): ReactNode {
  const seated = useSeated<View>();
  const { game, view } = seated;
  // “Fight it out” stands beside it then, and has the same odds.
  const isRepeated = move === 'fight-on' && !seated.isScripted && usualAnswer(game, seated) === move;
  const [first, second] = isRepeated ? [] : prospectsOf(contextFor(game, view), move);
  const odds = [useOdds(first), useOdds(second)];
  const isMain = isUsual && (!first || odds.some(isPromising));
  return (
    <MoveButton move={move} className={isMain ? 'primary fighting' : 'fighting'} explain={words(ABOUT_ODDS)}>
      {words(game.describe(view, move))}
      <span className="odds">
        <Odds odds={odds[0]} />
        <Odds odds={odds[1]} />
      </span>
    </MoveButton>
  );
}

function withPayers(view: View, ids: HeroId[], move: Phrase): string {
  const payers = ids.map((id) => heroOf(view, id)).filter((hero) => priceOfHours(view, hero, 1) > 0);
  return payers.length > 0 ? t('with-overtime-for', { move, payers: payers.map(nameOf) }) : words(move);
}

const invitableIn = ({ view, moves, movesBySeat }: Seated<View>): HeroId[] =>
  view.order.filter((id) => moves.includes(`invite:${id}`) && id in movesBySeat);

function BringAll({ heroes }: { heroes: HeroId[] }): ReactNode {
  const { view } = useSeated<View>();
  const odds = useOdds(view.battle?.foe === RUBBLE ? undefined : { plan: { helpers: heroes }, who: 'as-they-are' });
  const orders = heroes.flatMap((seat): Order[] => [{ move: `invite:${seat}` }, { move: 'join', seat }]);
  return (
    <ShortcutButton
      className={!odds || isPromising(odds) ? 'primary' : ''}
      shortcut={{ says: withPayers(view, heroes, say('bring-all-heroes')), orders }}
    >
      <Odds odds={odds} />
    </ShortcutButton>
  );
}

function FightItOut({ first }: { first: Move }): ReactNode {
  const { game, view, movesBySeat, playOn } = useSeated<View>();
  const isBetweenRounds = first === 'fight-on';
  const odds = useOdds(isBetweenRounds ? { plan: {}, who: 'as-they-are' } : undefined);
  const payers = view.agenda.flatMap((step) => (step.kind === 'go-on' && step.hero in movesBySeat ? step.hero : []));
  const next = fightingOnFrom(game, view);
  return (
    <Button
      className={!odds || isPromising(odds) ? 'primary fight-it-out' : 'fight-it-out'}
      data-shortcut={first}
      data-explain={t('about-fight-it-out')}
      onClick={() => playOn((now) => next({ ...now, view: now.view as View }))}
    >
      {withPayers(view, payers.toReversed(), say('fight-it-out'))}
      {odds ? <Odds odds={odds} /> : <small>{t('fight-it-out-how')}</small>}
    </Button>
  );
}

/** The one touch that answers several questions of a battle, if there is one now. */
export function battleShortcutIn(seated: Seated<View>): ReactNode {
  if (seated.isScripted) return undefined;
  const heroes = invitableIn(seated);
  if (heroes.length > 0) return <BringAll heroes={heroes} />;
  const first = usualAnswer(seated.game, seated);
  return first && isRoutine(first) ? <FightItOut first={first} /> : undefined;
}
