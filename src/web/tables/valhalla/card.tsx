import type { ReactNode } from 'react';
import { effectsInWords, type Face, GIANTS, inWords, type Kind } from '../../../games/valhalla/cards.ts';
import { cardOf } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { Icon } from '../../parts/icon.tsx';
import { Piece } from '../moves.tsx';
import { useSeated } from '../table.ts';

export const FACE_PICTURES: Record<Face, string> = {
  axe: icon('battle-axe'),
  sword: icon('broadsword'),
  spear: icon('barbed-spear'),
  bow: icon('pocket-bow'),
  shield: icon('viking-shield'),
  miss: icon('cross-mark'),
};

const CLANS = new Map([
  ['bear', icon('bear-head')],
  ['wolf', icon('wolf-howl')],
  ['raven', icon('raven')],
  ['boar', icon('boar')],
  [GIANTS, icon('giant')],
]);
const KINDS: Record<Kind, string> = {
  warrior: icon('viking-helmet'),
  tactic: icon('hunting-horn'),
  jarl: icon('crown'),
  monster: icon('sea-serpent'),
};

/** `verbs` are what a touch may do with it; the first explains why it cannot. */
export function PlayingCard({ id, verbs = [], armed }: { id: string; verbs?: string[]; armed?: boolean }): ReactNode {
  const { view, moves } = useSeated<View>();
  const card = cardOf(view, id);
  const { kind, name, clan, strength, glory, weapons } = card;
  const wanted = verbs.map((verb) => (verb === 'unleash' ? verb : `${verb}:${id}`));
  return (
    <Piece
      move={wanted.find((move) => moves.includes(move)) ?? wanted[0]}
      says={`${name}, ${clan || kind}: ${inWords(card)}.${armed ? ' Armed.' : ''}`}
      className={`card parchment ${kind} clan-${[...CLANS.keys()].indexOf(clan)} ${armed ? 'armed' : ''}`}
    >
      <span className="band">
        {kind === 'warrior' && <b>{strength}</b>}
        <Icon path={CLANS.get(clan) ?? KINDS[kind]} />
        {kind === 'warrior' && <span>★{glory}</span>}
      </span>
      <b className="name">{name}</b>
      {kind === 'warrior' && (
        <span className="needs">
          {[...weapons.entries()].map(([place, weapon]) => (
            <Icon key={place} path={FACE_PICTURES[weapon]} />
          ))}
          {armed && '✓'}
        </span>
      )}
      <span className="effect">{kind === 'monster' ? inWords(card) : effectsInWords(card)}</span>
    </Piece>
  );
}
