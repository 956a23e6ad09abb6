// What the party shares out: the dock has the portions, and a touch on a hero hands one over.

import { type ReactNode, useState } from 'react';
import type { Move } from '../../../../../engine/game.ts';
import type { Phrase } from '../../../../../engine/language/message.ts';
import { words } from '../../../../../engine/language/words.ts';
import { best } from '../../../../../engine/lists.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import type { HeroId } from '../../../../../games/andor/base/pieces.ts';
import { present } from '../../../../../games/andor/base/state.ts';
import type { Good } from '../../../../../games/andor/base/step.ts';
import { goodName } from '../../../../../games/andor/base/words/names.ts';
import { Button } from '../../../../parts/button.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { MoveButton, ShortcutButton } from '../../../moves.tsx';
import { useSeated } from '../../../table.ts';
import type { View } from '../legend.ts';
import { GOODS, itemPicture } from '../pictures.ts';

export interface Gift {
  move: Move;
  picture: string;
  amount: string;
}

interface Portion {
  id: string;
  label: Phrase;
  picture: string;
  gifts: Map<HeroId, Gift>;
}

export interface Sharing {
  portions: Portion[];
  chosen: Portion;
  choose(portion: Portion): void;
}

const partIn = (move: Move): number => Number(move.split(':')[2]);

function portionsIn(view: View, moves: readonly Move[]): Portion[] {
  const step = view.outcome ? undefined : present(view);
  const giftsBy = (giftFor: (id: HeroId) => Gift | undefined): Portion['gifts'] =>
    new Map(
      view.order.flatMap((id) => {
        const gift = giftFor(id);
        return gift && moves.includes(gift.move) ? [[id, gift] as const] : [];
      }),
    );
  if (step?.kind === 'hand-out') {
    const picture = itemPicture(step.item);
    return [{ id: 'item', label: '', picture, gifts: giftsBy((id) => ({ move: `to:${id}`, picture, amount: '+' })) }];
  }
  if (step?.kind !== 'share') return [];
  const portion = (good: Good, size: number): Portion => ({
    id: `${good}:${size}`,
    label: say('amount-of', { amount: size, good: goodName(good) }),
    picture: GOODS[good],
    gifts: giftsBy((id) => {
      const fitting = moves.filter((move) => move.startsWith(`${good}:${id}:`) && partIn(move) <= size);
      const move = fitting.length > 0 ? best(fitting, partIn) : undefined;
      return move
        ? { move, picture: GOODS[good], amount: t('change', { change: Math.sign(step.amount) * partIn(move) }) }
        : undefined;
    }),
  });
  const sizes = [...new Set([Math.abs(step.amount), 1])];
  return step.goods.flatMap((good) => sizes.map((size) => portion(good, size)));
}

export function useSharing(): Sharing | undefined {
  const { view, moves } = useSeated<View>();
  const portions = portionsIn(view, moves).filter(({ gifts }) => gifts.size > 0);
  const [chosenId, setChosenId] = useState('');
  const chosen = portions.find(({ id }) => id === chosenId) ?? portions[0];
  // Single points stay chosen until all is shared out.
  if (!chosen && chosenId && moves.length > 0) setChosenId('');
  return chosen && { portions, chosen, choose: ({ id }) => setChosenId(id) };
}

/** Gold, a coin to each in turn. */
function Evenly(): ReactNode {
  const { view, isScripted } = useSeated<View>();
  const step = present(view);
  if (isScripted || step.kind !== 'share' || step.goods.join() !== 'gold' || step.amount < 2 || step.among.length < 2)
    return null;
  const orders = Array.from({ length: step.amount }, (_, coin) => ({
    move: `gold:${step.among[coin % step.among.length]}:1`,
  }));
  return <ShortcutButton shortcut={{ says: t('share-evenly'), orders }} />;
}

export function Portions({ sharing: { portions, chosen, choose } }: { sharing: Sharing }): ReactNode {
  const gifts = portions.flatMap((portion) => [...portion.gifts]);
  const isForOneHero = new Set(gifts.map(([hero]) => hero)).size === 1;
  if (isForOneHero)
    return [...new Set(gifts.map(([, { move }]) => move))].map((move) => <MoveButton key={move} move={move} />);
  return (
    <>
      <p>{t(portions.length > 1 ? 'choose-portion' : 'touch-a-hero')}</p>
      {portions.length > 1 &&
        portions.map((portion) => (
          <Button
            key={portion.id}
            aria-pressed={portion === chosen}
            data-leads={[...portion.gifts.values()].map(({ move }) => move).join(' ')}
            onClick={() => choose(portion)}
          >
            <span>
              <Icon path={portion.picture} /> {words(portion.label)}
            </span>
          </Button>
        ))}
      <Evenly />
    </>
  );
}
