import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { listOf, sentences } from '../../../engine/phrases.ts';
import { type Card, type Face, GIANTS, type Kind } from '../../../games/valhalla/cards.ts';
import { say, t } from '../../../games/valhalla/messages/index.ts';
import { cardOf, setOf } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { clanName, effectsOf, nameOfCard, rulesOf } from '../../../games/valhalla/words/names.ts';
import { Icon } from '../../parts/icon.tsx';
import type { Travels } from '../motion.tsx';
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

/** So many clans have a colour in `table.css`. */
const COLOURS = 10;

/** A card list's own clans take the colours that ours leave. */
function colourOf({ options }: View, clan: string): number {
  const clans = new Set([...CLANS.keys(), ...[...setOf(options).values()].map((card) => card.clan).filter(Boolean)]);
  return [...clans].indexOf(clan) % COLOURS;
}

const lookOf = (view: View, { kind, clan }: Card, isArmed = false): string =>
  `card parchment ${kind} clan-${colourOf(view, clan)} ${isArmed ? 'armed' : ''}`;

export const aboutCard = (card: Card): string =>
  t('about-card', {
    card: nameOfCard(card),
    sort: card.clan ? clanName(card.clan) : say(`kind-${card.kind}`),
    rules: rulesOf(card),
  });

/** Names that stay with the copies of a card, each with its id. */
export const named = (ids: string[]): [name: string, id: string][] =>
  ids.map((id, place) => [`${id}/${ids.slice(0, place).filter((other) => other === id).length}`, id]);

/** The smaller the card, the less of this is shown. */
function Front({ card }: { card: Card }): ReactNode {
  const { kind, clan, strength, glory, weapons } = card;
  const isWarrior = kind === 'warrior';
  const emblem = CLANS.get(clan) ?? KINDS[kind];
  return (
    <>
      <span className="band">
        {isWarrior && <b>{strength}</b>}
        <Icon path={emblem} />
        {isWarrior && <span className="glory">★{glory}</span>}
      </span>
      <b className="name">{words(nameOfCard(card))}</b>
      {isWarrior && (
        <span className="needs">
          {[...weapons.entries()].map(([place, weapon]) => (
            <Icon key={place} path={FACE_PICTURES[weapon]} />
          ))}
        </span>
      )}
      {clan && !CLANS.has(clan) && <i className="effect">{clan}</i>}
      <span className="effect">{words(kind === 'monster' ? rulesOf(card) : listOf(effectsOf(card)))}</span>
      <Icon className="emblem" path={emblem} />
    </>
  );
}

interface Props {
  id: string;
  isArmed?: boolean;
  travels?: Travels;
}

/** A card that is part of something larger to touch. */
export function CardPicture({ id, isArmed, travels }: Props): ReactNode {
  const { view } = useSeated<View>();
  const card = cardOf(view, id);
  return (
    <span className={lookOf(view, card, isArmed)} data-explain={aboutCard(card)} data-opens {...travels}>
      <Front card={card} />
    </span>
  );
}

/** `verbs` are what a touch may do with it; the first explains why it cannot. */
export function PlayingCard({ id, verbs = [], isArmed, travels }: Props & { verbs?: string[] }): ReactNode {
  const { view, moves } = useSeated<View>();
  const card = cardOf(view, id);
  const wanted = verbs.map((verb) => (verb === 'unleash' ? verb : `${verb}:${id}`));
  return (
    <Piece
      move={wanted.find((move) => moves.includes(move)) ?? wanted[0]}
      says={words(sentences(aboutCard(card), isArmed && say('is-armed')))}
      className={lookOf(view, card, isArmed)}
      travels={travels}
    >
      <Front card={card} />
    </Piece>
  );
}
