import type { ReactNode } from 'react';
import { FULL_PILE, playerOf, seatOf } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Meter } from '../../parts/meter.tsx';
import { travels } from '../motion.tsx';
import { Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { useNames } from './names.ts';

const ABOUT =
  'Fenrir costs a warrior, and a card in each of your turns. Sent into a battle, he devours a warrior, confuses that side, and stays there.';

export const FenrirCard = (): ReactNode => (
  <Piece move="capture:fenrir" says={ABOUT} className="card fenrir" travels={travels('monster')}>
    <Icon path={icon('wolf-head')} />
    <b className="name">Fenrir</b>
    <span className="effect">costs a warrior</span>
  </Piece>
);

/** He sits on his owner's board, and leaps when he is sent. */
export function Wolf({ index }: { index: number }): ReactNode {
  const { fenrir, battle } = useSeated<View>().view;
  const lair = battle && battle.bitten >= 0 ? seatOf(battle.bitten) : fenrir.owner;
  if (fenrir.gone || lair !== seatOf(index)) return null;
  return (
    <span className="wolf" {...travels('wolf', ['monster'])} data-leaps>
      <Icon path={icon('wolf-head')} />
    </span>
  );
}

export function FenrirsPile(): ReactNode {
  const { owner, pile, gone } = useSeated<View>().view.fenrir;
  const { nameOf } = useNames();
  if (pile === 0) return null;
  const says =
    owner && !gone
      ? `Fenrir is with ${nameOf(playerOf(owner))}, has had ${pile} cards, and leaves at ${FULL_PILE}. ${ABOUT}`
      : 'Fenrir has had his fill, and left.';
  return (
    <Fact says={says} className="pile">
      <Icon path={icon('wolf-head')} />
      <Meter label="Fenrir’s pile" value={pile} most={FULL_PILE} />
    </Fact>
  );
}
