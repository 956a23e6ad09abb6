// An attack against its defence: the two cards, the sum and the blow.

import './blow.css';
import type { ReactNode } from 'react';
import { words } from '../../../../engine/language/words.ts';
import type { Card } from '../../../../games/grendel/cards.ts';
import type { Fighter } from '../../../../games/grendel/events.ts';
import { t } from '../../../../games/grendel/messages/index.ts';
import { fighterName } from '../../../../games/grendel/words/names.ts';
import { Clash, type Side } from '../../../stage/clash.tsx';
import { CardFace } from '../../cards/face.tsx';
import { faceOf } from '../card-face.ts';
import { LOOKS } from '../looks.ts';

export interface Combatant {
  fighter: Fighter;
  card: Card | undefined;
  hits: { before: number; after: number; most: number };
}

const sideOf = ({ fighter, card, hits }: Combatant, hasWon: boolean): Side => ({
  name: words(fighterName(fighter)),
  looks: [LOOKS[fighter]],
  health: { ...hits, label: t('hits') },
  shows: card ? (
    <span className="blow-card">
      <CardFace face={faceOf(card)} />
    </span>
  ) : (
    <span className="blow-card missing">{t('no-defence')}</span>
  ),
  result: hasWon ? 'won' : 'lost',
});

interface Props {
  attacker: Combatant & { card: Card };
  defender: Combatant;
  damage: number;
}

export function Blow({ attacker, defender, damage }: Props): ReactNode {
  const [attack, defence] = [sideOf(attacker, damage > 0), sideOf(defender, damage === 0)];
  const [left, right] = attacker.fighter === 'beowulf' ? [attack, defence] : [defence, attack];
  const name = fighterName(defender.fighter);
  const { amount } = attacker.card;
  return (
    <Clash
      title={t('blow-title', { name: fighterName(attacker.fighter) })}
      left={left}
      right={right}
      verdict={defender.hits.after === 0 ? t('blow-slays', { name }) : t('blow-verdict', { name, damage })}
    >
      {defender.card ? t('blow-sum', { amount, stopped: defender.card.amount, damage }) : t('blow-unmet', { amount })}
    </Clash>
  );
}
