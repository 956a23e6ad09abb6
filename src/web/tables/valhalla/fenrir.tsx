import type { ReactNode } from 'react';
import { t } from '../../../games/valhalla/messages/index.ts';
import { FULL_PILE, playerOf, seatOf } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Meter } from '../../parts/meter.tsx';
import { travels } from '../motion.tsx';
import { Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';
import { useNames } from './names.ts';

export const FenrirCard = (): ReactNode => (
  <Piece move="capture:fenrir" says={t('about-fenrir')} className="card fenrir" travels={travels('monster')}>
    <Icon path={icon('wolf-head')} />
    <b className="name">{t('fenrir')}</b>
    <span className="effect">{t('costs-a-warrior')}</span>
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
      ? t('about-pile', { name: nameOf(playerOf(owner)), cards: pile, full: FULL_PILE })
      : t('fenrir-has-left');
  return (
    <Fact says={says} className="pile">
      <Icon path={icon('wolf-head')} />
      <Meter label={t('pile')} value={pile} most={FULL_PILE} />
    </Fact>
  );
}
