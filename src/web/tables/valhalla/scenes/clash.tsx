// Two hosts meet: the dice go onto the warriors' weapons, and each term of the strength is added.

import type { Face } from '../../../../games/valhalla/cards.ts';
import { WeaponDie } from '../pieces/dice.tsx';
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

export interface Host extends ClashSide {
  sum: Sum | undefined;
  /** The dice that went onto no weapon. A side that never rolled has none. */
  spare: Face[] | undefined;
}

interface Props {
  attack: Host;
  defence: Host;
  winner: string;
  hasYielded: boolean;
}

function reasonFor({ attack, defence, hasYielded }: Props, nameOf: (seat: string) => string): string {
  if (attack.armed.length === 0) return t('clash-unarmed', { name: nameOf(attack.seat) });
  if (hasYielded) return t('clash-yielded');
  if (defence.armed.length === 0)
    return t(defence.spare ? 'clash-unarmed' : 'clash-undefended', { name: nameOf(defence.seat) });
  if (attack.strength === defence.strength) return t('clash-tied');
  const strengths = [attack.strength, defence.strength];
  return t('clash-stronger', { more: Math.max(...strengths), less: Math.min(...strengths) });
}

/** The armed warriors and their sum, or else the dice that armed nobody. */
function forcesOf({ armed, spare, sum, strength }: Host): Pick<Side, 'shows' | 'terms' | 'total'> {
  if (armed.length > 0) {
    const shows = (
      <span className={(sum?.terms.length ?? 0) > 3 ? 'armed-host large' : 'armed-host'}>
        {named(armed).map(([name, id]) => (
          <CardPicture key={name} id={id} arming={{}} />
        ))}
      </span>
    );
    return { shows, terms: sum?.terms, total: strength };
  }
  if (!spare) return {};
  const shows = (
    <span className="failed-dice">
      {named(spare).map(([name, face]) => (
        <WeaponDie key={name} face={face} />
      ))}
    </span>
  );
  return { shows, total: strength };
}

export function HostsClash(props: Props): ReactNode {
  const { attack, defence, winner } = props;
  const { looks } = useSeated<View>();
  const { nameOf } = usePlayers();
  const sideOf = (host: Host, role: 'attack' | 'defence'): Side => ({
    name: t('host-role', { name: nameOf(host.seat), role }),
    looks: [sure(looks[host.seat])],
    result: host.seat === winner ? 'won' : 'lost',
    ...forcesOf(host),
  });
  return (
    <Clash
      left={sideOf(attack, 'attack')}
      right={sideOf(defence, 'defence')}
      verdict={t(winner === attack.seat ? 'clash-taken' : 'clash-held', { name: nameOf(winner) })}
    >
      {reasonFor(props, nameOf)}
    </Clash>
  );
}
