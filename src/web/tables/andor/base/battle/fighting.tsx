// The buttons that lead into a battle, or on with it.

import type { ReactNode } from 'react';
import type { Move } from '../../../../../engine/game.ts';
import type { Phrase } from '../../../../../engine/language/message.ts';
import { words } from '../../../../../engine/language/words.ts';
import { partsOf } from '../../../../../games/andor/base/actions.ts';
import { askedIn } from '../../../../../games/andor/base/agenda.ts';
import { helpersAgainst } from '../../../../../games/andor/base/battle/battle.ts';
import { foeOf, RUBBLE } from '../../../../../games/andor/base/battle/foes.ts';
import { fightMove, targetsIn } from '../../../../../games/andor/base/battle/targets.ts';
import { priceOfHours } from '../../../../../games/andor/base/heroes/time.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import type { HeroId } from '../../../../../games/andor/base/pieces.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import { nameOf } from '../../../../../games/andor/base/words/names.ts';
import { MoveButton, ShortcutButton } from '../../../moves.tsx';
import { type Order, useSeated } from '../../../table.ts';
import { contextFor, type View } from '../legend.ts';
import { ABOUT_ODDS, Odds } from './odds.tsx';

export const FIGHTING = ['fight', 'begin', 'invite', 'join', 'fight-on'];

function OddsOf({ move }: { move: Move }): ReactNode {
  const { game, view } = useSeated<View>();
  const context = contextFor(game, view);
  const target = view.battle ?? targetsIn(context).find((one) => fightMove(one) === move);
  if (!target || target.foe === RUBBLE || foeOf(context, target).peaceful) return null;
  const [verb, subject] = partsOf(move);
  if (verb === 'invite') return <Odds plan={{ helpers: [subject as HeroId] }} who="together" />;
  if (verb !== 'fight') return <Odds plan={{}} />;
  const helpers = helpersAgainst(context, heroOf(view, askedIn(view)), target).map(({ id }) => id);
  if (helpers.length === 0) return <Odds plan={{ fight: move }} />;
  return (
    <>
      <Odds plan={{ fight: move }} who="alone" />
      <Odds plan={{ fight: move, helpers }} who="with-help" />
    </>
  );
}

export function FightButton({ move }: { move: Move }): ReactNode {
  const { game, view, moves } = useSeated<View>();
  const isMustering = moves.some((one) => one.startsWith('invite:'));
  return (
    <MoveButton move={move} className={isMustering ? '' : 'primary'} explain={words(ABOUT_ODDS)}>
      {words(game.describe(view, move))}
      <OddsOf move={move} />
    </MoveButton>
  );
}

/** One touch for all the heroes of this device. */
export function AllTogether(): ReactNode {
  const { view, moves, movesBySeat, isScripted } = useSeated<View>();
  if (isScripted) return null;
  const invitable = view.order.filter((id) => moves.includes(`invite:${id}`) && id in movesBySeat);
  const toBeAsked = view.agenda.flatMap((step) => (step.kind === 'go-on' ? step.hero : [])).reverse();
  const firstOther = toBeAsked.findIndex((id) => !(id in movesBySeat));
  const undecided = firstOther < 0 ? toBeAsked : toBeAsked.slice(0, firstOther);
  const withPayers = (ids: HeroId[], move: Phrase): string => {
    const payers = ids.map((id) => heroOf(view, id)).filter((hero) => priceOfHours(view, hero, 1) > 0);
    return payers.length > 0 ? t('with-overtime-for', { move, payers: payers.map(nameOf) }) : words(move);
  };
  if (invitable.length > 0) {
    const orders = invitable.flatMap((seat): Order[] => [{ move: `invite:${seat}` }, { move: 'join', seat }]);
    return (
      <ShortcutButton className="primary" shortcut={{ says: withPayers(invitable, say('bring-all-heroes')), orders }}>
        <Odds plan={{ helpers: invitable }} />
      </ShortcutButton>
    );
  }
  if (!moves.includes('fight-on') || undecided.length < 2) return null;
  const orders = undecided.map((seat): Order => ({ move: 'fight-on', seat }));
  const move =
    firstOther < 0 ? say('all-fight-on') : say('some-fight-on', { heroes: undecided.map((id) => nameOf({ id })) });
  return <ShortcutButton className="primary" shortcut={{ says: withPayers(undecided, move), orders }} />;
}
