// What the party shares out, in one step: the usual way from the dock, all of it by a touch on a hero, or any way from a form.

import type { ReactNode } from 'react';
import type { Move } from '../../../../../engine/game.ts';
import { words } from '../../../../../engine/language/words.ts';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import type { HeroId } from '../../../../../games/andor/base/pieces.ts';
import { present } from '../../../../../games/andor/base/state.ts';
import type { Share } from '../../../../../games/andor/base/step.ts';
import { Folded } from '../../../answers.tsx';
import { MoveButton, ShortcutButton } from '../../../moves.tsx';
import { type Seated, useSeated } from '../../../table.ts';
import type { View } from '../legend.ts';
import { GOODS, itemPicture } from '../pictures.ts';
import { usualOf } from '../usual-answer.ts';
import { ShareForm } from './share-form.tsx';
import { evenly, largestPortions, moveOf, movesFor } from './shares.ts';

export interface Gift {
  move: Move;
  picture: string;
  amount: string;
}

/** What a touch on a hero hands over. Of several goods, it is the first. */
export function giftFor({ view, moves }: Seated<View>, id: HeroId): Gift | undefined {
  const step = moves.length > 0 ? present(view) : undefined;
  if (step?.kind === 'hand-out' && moves.includes(`to:${id}`))
    return { move: `to:${id}`, picture: itemPicture(step.item), amount: '+' };
  if (step?.kind !== 'share') return undefined;
  const portion = step.goods.flatMap((good) => largestPortions(step, good, moves)).find(({ hero }) => hero === id);
  if (!portion) return undefined;
  const amount = t('change', { change: Math.sign(step.amount) * portion.size });
  return { move: moveOf(portion), picture: GOODS[portion.good], amount };
}

export function HandOut(): ReactNode {
  const seated = useSeated<View>();
  const move = usualOf(seated, seated.moves);
  return (
    <>
      <MoveButton move={move} className="primary">
        {t('give-to', { to: seated.game.describe(seated.view, move) })}
      </MoveButton>
      {seated.moves.length > 1 && <p className="beside">{t('or-touch-a-hero')}</p>}
    </>
  );
}

export function Shares({ share }: { share: Share }): ReactNode {
  const seated = useSeated<View>();
  const { game, view, moves, isScripted } = seated;
  const offers = share.goods.map((good) => largestPortions(share, good, moves)).filter((some) => some.length > 0);
  const wholes = offers.map((portions) => usualOf(seated, portions.map(moveOf)));
  const usual = usualOf(seated, wholes);
  const good = offers.flat().find((portion) => moveOf(portion) === usual)?.good;
  const spread = good && !isScripted ? evenly(view, share, good, moves) : [];
  // One hero who took a whole loss might be beaten by it.
  const isSpreadUsual = share.amount < 0 && spread.length > 1;
  const orders = movesFor(share, spread, moves).map((move) => ({ move }));
  return (
    <>
      {wholes.map((move) => (
        <MoveButton key={move} move={move} className={move === usual && !isSpreadUsual ? 'primary' : ''} />
      ))}
      {spread.length > 1 && (isSpreadUsual || wholes.length === 1) && (
        <ShortcutButton
          className={isSpreadUsual ? 'primary' : ''}
          shortcut={{ says: t(isSpreadUsual ? 'share-loss-fairly' : 'share-evenly'), orders }}
        />
      )}
      {moves.length > wholes.length && (
        <Folded label={t('share-otherwise')} title={words(game.prompt(view))} moves={moves} wide={false}>
          <ShareForm share={share} />
        </Folded>
      )}
    </>
  );
}
