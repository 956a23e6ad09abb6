// Reading a game's cards: a list of them, and the chosen one in full.
import './cards.css';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import type { CardText, Game, SeatView } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { words } from '../../engine/language/words.ts';
import { t } from '../messages/index.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Options } from './forms/fields.tsx';
import { ToolButton } from './page.tsx';

export const Rules = ({ rules }: { rules: Phrase[] }): ReactNode =>
  rules.length > 0 && (
    <ul>
      {rules.map(words).map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );

export function CardFace({ card: { title, story, now, rules, parts = [] } }: { card: CardText }): ReactNode {
  return (
    <>
      <h3>{words(title)}</h3>
      {story && <p className="card-story">{words(story)}</p>}
      {now && (
        <p className="card-now">
          <b>{t('card-now')}</b> {words(now)}
        </p>
      )}
      <Rules rules={rules} />
      {parts.map((part) => (
        <section key={words(part.title)}>
          <h4>{words(part.title)}</h4>
          <Rules rules={part.rules} />
        </section>
      ))}
    </>
  );
}

const Card = ({ card }: { card: CardText }): ReactNode => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus
  <article className="card-text" aria-label={words(card.title)} tabIndex={0}>
    <CardFace card={card} />
  </article>
);

/** A wide screen lists the cards beside the open one; a narrow one has them in a drop-down. */
export function CardBrowser({ cards, first }: { cards: CardText[]; first?: string }): ReactNode {
  const [chosen, setChosen] = useState(first);
  const card = cards.find(({ id }) => id === chosen) ?? cards[0];
  const groups = [...new Set(cards.map(({ group }) => words(group)))];
  const cardsOf = (group: string): CardText[] => cards.filter((one) => words(one.group) === group);
  return (
    <div className="card-browser">
      <nav aria-label={t('cards')}>
        {groups.map((group) => (
          <div key={group}>
            <h3>{group}</h3>
            {cardsOf(group).map(({ id, title }) => (
              <Button key={id} aria-pressed={id === card?.id} onClick={() => setChosen(id)}>
                {words(title)}
              </Button>
            ))}
          </div>
        ))}
      </nav>
      <select aria-label={t('card')} value={card?.id} onChange={(event) => setChosen(event.target.value)}>
        {groups.map((group) => (
          <optgroup key={group} label={group}>
            <Options choices={cardsOf(group).map(({ id, title }) => [id, words(title)])} />
          </optgroup>
        ))}
      </select>
      {card && <Card key={card.id} card={card} />}
    </div>
  );
}

interface Props {
  game: Game;
  view: SeatView;
}

export function CardsDialog({ game, view, first, onClose }: Props & { first?: string; onClose(): void }): ReactNode {
  // Out of the table, whose styles are not meant for it.
  return createPortal(
    <Dialog title={t('cards-in-play')} wide onClose={onClose}>
      <CardBrowser cards={game.cards?.(view) ?? []} first={first} />
    </Dialog>,
    document.body,
  );
}

/** For the header, in a game that has cards to read. */
export function CardsButton(props: Props): ReactNode {
  if (!props.game.cards) return null;
  return (
    <ToolButton
      label={t('cards')}
      path={icon('card-pick')}
      opens={(close) => <CardsDialog {...props} onClose={close} />}
    />
  );
}
