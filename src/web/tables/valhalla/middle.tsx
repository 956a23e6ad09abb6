// The middle of the table between battles: Fenrir's lair, Valhalla, the deck and the monster.

import './middle.css';
import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { lines, sentences } from '../../../engine/phrases.ts';
import { FENRIR } from '../../../games/valhalla/cards.ts';
import { say, t } from '../../../games/valhalla/messages/index.ts';
import { FULL_PILE } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { travels } from '../motion.tsx';
import { useSeated } from '../table.ts';
import { Hall } from './pieces/hall.tsx';
import { TouchedCard } from './pieces/touched-card.tsx';
import { Pile, Wolf } from './pieces/wolf.tsx';
import { keeperOfFenrir, usePlayers } from './players.ts';

function Lair(): ReactNode {
  const { view, looks } = useSeated<View>();
  const { nameOf } = usePlayers();
  const { pile, gone } = view.fenrir;
  const keeper = keeperOfFenrir(view);
  if (gone || (!keeper && view.monster !== FENRIR)) return null;
  const whereabouts = keeper && say('about-pile', { name: nameOf(keeper), cards: pile, full: FULL_PILE });
  return (
    <Fact says={words(sentences(whereabouts, say('about-fenrir')))} className="lair">
      <span className="lair-ground" {...travels('lair')}>
        <Wolf isChained={keeper !== undefined} />
        <b className="lair-name" style={{ '--colour': looks[keeper ?? '']?.colour }}>
          {keeper ? t('fenrir-with', { name: nameOf(keeper) }) : t('fenrir-is-free')}
        </b>
        <Pile cards={pile} />
      </span>
    </Fact>
  );
}

export function Middle(): ReactNode {
  const { view } = useSeated<View>();
  const { nameOf } = usePlayers();
  const { players, deckSize, monster } = view;
  const fallen = Object.entries(players).map(([seat, { valhalla }]) =>
    say('fallen-of', { name: nameOf(seat), warriors: valhalla.length }),
  );
  return (
    <div className="war-middle">
      <Lair />
      <Fact says={words(lines(...fallen, say('about-deck', { cards: deckSize })))} className="hall-and-deck">
        <span {...travels('hall')}>
          <Hall players={players} />
        </span>
        <span {...travels('deck')}>
          <Icon path={icon('card-draw')} /> {t('cards-left', { cards: deckSize })}
        </span>
      </Fact>
      {monster && monster !== FENRIR && <TouchedCard key={monster} id={monster} travels={travels('monster')} />}
    </div>
  );
}
