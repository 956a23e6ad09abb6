// Any way to share out: a count for each hero, and one button that hands it all over.

import './share-form.css';
import { type ReactNode, useState } from 'react';
import { sure } from '../../../../../engine/errors.ts';
import { words } from '../../../../../engine/language/words.ts';
import { asLabel } from '../../../../../engine/phrases.ts';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import type { Good, Share } from '../../../../../games/andor/base/step.ts';
import { goodName, nameOf } from '../../../../../games/andor/base/words/names.ts';
import { Avatar } from '../../../../parts/avatar.tsx';
import { Button } from '../../../../parts/button.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { useSeated } from '../../../table.ts';
import type { View } from '../legend.ts';
import { GOODS, heroLook } from '../pictures.ts';
import { largestPortions, moveOf, movesFor, type Portion, sizeOf } from './shares.ts';

interface RowProps {
  largest: Portion;
  size: number;
  /** What has not been given to anybody yet. */
  left: number;
  sign: number;
  onChange(size: number): void;
}

function Row({ largest, size, left, sign, onChange }: RowProps): ReactNode {
  const { view } = useSeated<View>();
  const { hero, good } = largest;
  const most = Math.min(largest.size, size + left);
  const names = { hero: nameOf({ id: hero }), good: goodName(good) };
  const leadsTo = (part: number): string | undefined => (size === 0 ? moveOf({ ...largest, size: part }) : undefined);
  return (
    <div className="share-row">
      <Avatar look={heroLook(hero)} />
      <span>
        {words(names.hero)}
        <small>
          <Icon path={GOODS[good]} /> {heroOf(view, hero)[good] + sign * size}
        </small>
      </span>
      <Button aria-label={t('share-less', names)} data-repeats disabled={size === 0} onClick={() => onChange(size - 1)}>
        −
      </Button>
      <output>{size}</output>
      <Button
        aria-label={t('share-more', names)}
        data-repeats
        data-leads={leadsTo(1)}
        disabled={size >= most}
        onClick={() => onChange(size + 1)}
      >
        +
      </Button>
      <Button
        aria-label={t('share-all-to', names)}
        data-leads={leadsTo(largest.size)}
        disabled={size >= most}
        onClick={() => onChange(most)}
      >
        {t('share-all')}
      </Button>
    </div>
  );
}

export function ShareForm({ share }: { share: Share }): ReactNode {
  const { moves, play } = useSeated<View>();
  const goods = share.goods.filter((one) => largestPortions(share, one, moves).length > 0);
  const [good, setGood] = useState<Good>(sure(goods[0]));
  const [draft, setDraft] = useState<Portion[]>([]);
  const left = Math.abs(share.amount) - sizeOf(draft);
  const chosen = movesFor(share, draft, moves);
  const only = chosen.length === 1 ? chosen[0] : undefined;
  return (
    <div className="share-form">
      {largestPortions(share, good, moves).map((largest) => {
        const mine = draft.find((portion) => portion.hero === largest.hero && portion.good === good);
        const others = draft.filter((portion) => portion !== mine);
        return (
          <Row
            key={largest.hero}
            {...{ largest, left }}
            size={mine?.size ?? 0}
            sign={Math.sign(share.amount)}
            onChange={(size) => setDraft(size > 0 ? [...others, { ...largest, size }] : others)}
          />
        );
      })}
      <div className="share-foot">
        {goods.length > 1 &&
          goods.map((one) => (
            <Button
              key={one}
              aria-pressed={one === good}
              data-leads={moves.filter((move) => move.startsWith(`${one}:`)).join(' ')}
              onClick={() => setGood(one)}
            >
              {words(asLabel(goodName(one)))}
            </Button>
          ))}
        <Button
          className={left === 0 ? 'primary stacked' : 'stacked'}
          data-move={only}
          disabled={draft.length === 0}
          onClick={() => play(only ?? chosen)}
        >
          {t('share-done')}
          {left > 0 && <small>{t('share-left', { left })}</small>}
        </Button>
      </div>
    </div>
  );
}
