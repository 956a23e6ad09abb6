// The dock's answers. Cards and dice are played where they lie.

import type { ReactNode } from 'react';
import type { Move } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { type Face, FENRIR } from '../../../games/valhalla/cards.ts';
import { t } from '../../../games/valhalla/messages/index.ts';
import { cardOf, hostOf, present, type State } from '../../../games/valhalla/state.ts';
import { bestArming, strengthOf } from '../../../games/valhalla/strength.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { cardName, faceName } from '../../../games/valhalla/words/names.ts';
import { useLayout } from '../../parts/screen.ts';
import { Folded, verbOf } from '../answers.tsx';
import { MoveButton, type Shortcut, ShortcutButton } from '../moves.tsx';
import { Dock } from '../places.tsx';
import { useSeated } from '../table.ts';
import { bestReroll, dieToGiveUp } from './rerolls.ts';
import { TurnADie } from './turn-a-die.tsx';
import { printedStrength, usualMove } from './usual-move.ts';

const IN_ORDER = [
  ...['attack', 'capture', 'draw', 'send-fenrir', 'pass', 'defend', 'yield'],
  ...['arm-best', 'free-reroll', 'give-up', 'turn', 'done', 'roll', 'roll-all', 'ascend'],
];
const SPECIAL = ['send-fenrir', 'free-reroll', `capture:${FENRIR}`];

/** A short label where the game's own is long, and what the move costs or comes to. */
function wordsFor(state: State, view: View, move: Move): { label?: string; note?: string } {
  const [verb, subject = ''] = move.split(':');
  if (verb === 'attack') {
    const { length } = view.players[subject]?.warriors ?? [];
    return {
      note: length > 0 ? t('printed-strength', { strength: printedStrength(view, subject) }) : t('no-warriors'),
    };
  }
  if (verb === 'capture') {
    const note = subject === FENRIR ? t('costs-a-warrior') : t('costs-cards', { cards: cardOf(view, subject).cost });
    return { label: t('capture-monster', { card: cardName(view, subject) }), note };
  }
  if (verb === 'send-fenrir') return { note: t('fenrir-devours') };
  if (verb === 'give-up') return { label: t('reroll'), note: t('costs-a-die', { face: faceName(subject as Face) }) };
  if (verb !== 'done' && verb !== 'arm-best') return {};
  const host = hostOf(state, present(state).player);
  const armed = verb === 'done' ? host.armed : bestArming(state, host);
  if (armed.length === 0) return { note: t('term-nobody-armed') };
  if (host.role === 'ragnarok') return { note: t('armed-count', { warriors: armed.length }) };
  return { note: t('armed-strength', { strength: strengthOf(state, host, armed) }) };
}

function keepingTheBest(state: State, moves: readonly Move[]): Shortcut | undefined {
  const reroll = bestReroll(state, moves);
  if (!reroll) return undefined;
  const { kept, rolled, chance } = reroll;
  return {
    says: t('keep-and-roll', { kept: kept.map(faceName), chance }),
    orders: [...rolled.map((face) => `pick:${face}`), 'roll'].map((move) => ({ move })),
  };
}

export function Choices({ state }: { state: State }): ReactNode {
  const { game, view, moves, isScripted } = useSeated<View>();
  // More attacks than this fold into a list.
  const mostAttacks = useLayout() === 'wide' ? 3 : 1;
  const shortcut = isScripted ? undefined : keepingTheBest(state, moves);
  const usual = isScripted || shortcut ? undefined : usualMove(state, view, moves);
  const spareDie = dieToGiveUp(state, moves);
  const classOf = (move: Move): string => (SPECIAL.includes(move) ? 'special' : move === usual ? 'primary' : '');
  function button(move: Move): ReactNode {
    const { label, note } = wordsFor(state, view, move);
    return (
      <MoveButton key={move} move={move} className={`stacked ${classOf(move)}`}>
        {label ?? words(game.describe(view, move))}
        {note && <small>{note}</small>}
      </MoveButton>
    );
  }
  function buttonsFor(verb: string): ReactNode {
    const alike = moves.filter((move) => verbOf(move) === verb);
    if (alike.length === 0) return null;
    if (verb === 'turn') return <TurnADie key={verb} moves={alike} />;
    if (verb === 'give-up') return spareDie && button(`give-up:${spareDie}`);
    if (alike.length <= mostAttacks) return alike.map(button);
    const className = usual && alike.includes(usual) ? 'primary' : '';
    return (
      <Folded key={verb} label={t('attack-a-rival')} className={className} moves={alike}>
        {alike.map(button)}
      </Folded>
    );
  }
  return (
    <Dock>
      {shortcut && <ShortcutButton shortcut={shortcut} className="primary" />}
      {IN_ORDER.map(buttonsFor)}
    </Dock>
  );
}
