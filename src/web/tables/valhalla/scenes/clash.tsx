// Two hosts meet: the dice go onto the warriors' weapons, and each term of the strength is added.

import './clash.css';
import type { ReactNode } from 'react';
import { sure } from '../../../../engine/errors.ts';
import type { Sum } from '../../../../engine/sum.ts';
import type { ClashSide } from '../../../../games/valhalla/events.ts';
import { t } from '../../../../games/valhalla/messages/index.ts';
import type { View } from '../../../../games/valhalla/view.ts';
import { Clash, type Side } from '../../../stage/clash.tsx';
import { named } from '../../cards/named.ts';
import { useSeated } from '../../table.ts';
import { CardPicture } from '../pieces/card.tsx';
import { usePlayers } from '../players.ts';

interface Props {
  attack: ClashSide;
  defence: ClashSide;
  winner: string;
  sums: Sum[];
  hasYielded: boolean;
}

function reasonFor({ attack, defence, hasYielded }: Props): string {
  if (attack.armed.length === 0) return t('clash-unarmed');
  if (hasYielded) return t('clash-yielded');
  if (attack.strength === defence.strength) return t('clash-tied');
  const strengths = [attack.strength, defence.strength];
  return t('clash-stronger', { more: Math.max(...strengths), less: Math.min(...strengths) });
}

export function HostsClash(props: Props): ReactNode {
  const { attack, defence, winner, sums } = props;
  const { looks } = useSeated<View>();
  const { nameOf } = usePlayers();
  const sideOf = ({ seat, armed, strength }: ClashSide, role: 'attack' | 'defence', sum: Sum | undefined): Side => ({
    name: t('host-role', { name: nameOf(seat), role }),
    looks: [sure(looks[seat])],
    shows: armed.length > 0 && (
      <span className={(sum?.terms.length ?? 0) > 3 ? 'armed-host large' : 'armed-host'}>
        {named(armed).map(([name, id]) => (
          <CardPicture key={name} id={id} arming={{}} />
        ))}
      </span>
    ),
    terms: sum?.terms,
    total: strength,
    result: seat === winner ? 'won' : 'lost',
  });
  return (
    <Clash
      left={sideOf(attack, 'attack', sums[0])}
      right={sideOf(defence, 'defence', sums[1])}
      verdict={t(winner === attack.seat ? 'clash-taken' : 'clash-held', { name: nameOf(winner) })}
    >
      {reasonFor(props)}
    </Clash>
  );
}
