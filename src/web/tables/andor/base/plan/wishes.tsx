// Claiming a job, sending a companion, and taking either back.

import type { ReactNode } from 'react';
import type { Seat } from '../../../../../engine/game.ts';
import type { Phrase } from '../../../../../engine/language/message.ts';
import { words } from '../../../../../engine/language/words.ts';
import type { PlannedJob, Wish } from '../../../../../engine/plans.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import type { HeroId } from '../../../../../games/andor/base/pieces.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import { nameOf, spaceName } from '../../../../../games/andor/base/words/names.ts';
import { Button } from '../../../../parts/button.tsx';
import { Folded } from '../../../answers.tsx';
import { type Party, useSeated } from '../../../table.ts';
import type { View } from '../legend.ts';

export const seatName = (seat: Seat): Phrase => nameOf({ id: seat as HeroId });

/** It is for the hero beside whose name it stands, if that one is played here, and else for the one whose view is shown. */
export function Claim({ party, job, beside }: { party: Party; job: PlannedJob; beside?: Seat }): ReactNode {
  const { view } = useSeated<View>();
  const { mine, wishes } = party;
  const seat = mine.find((one) => one === beside) ?? view.seat;
  if (!seat || !job.claimable) return null;
  if (wishes.some((wish) => wish.kind === 'claim' && wish.seat === seat && wish.job === job.id)) return null;
  return (
    <Button
      aria-label={t('claim-for', { hero: seatName(seat), job: job.text })}
      data-explain={t('about-claim', { hero: seatName(seat) })}
      onClick={() => party.wish({ kind: 'claim', seat, job: job.id })}
    >
      {t('claim')}
    </Button>
  );
}

export function Send({ party, space, onSent }: { party: Party; space: number; onSent(): void }): ReactNode {
  const { view } = useSeated<View>();
  const elsewhere = view.order.filter((id) => party.companions.includes(id) && heroOf(view, id).space !== space);
  if (party.mine.length === 0 || elsewhere.length === 0) return null;
  const send = (seat: Seat): void => {
    party.wish({ kind: 'send', seat, space });
    onSent();
  };
  return (
    <Folded label={t('send-companion')}>
      {elsewhere.map((seat) => (
        <Button key={seat} aria-label={t('send-here', { hero: seatName(seat) })} onClick={() => send(seat)}>
          {words(seatName(seat))}
        </Button>
      ))}
    </Folded>
  );
}

function wishWords(wish: Wish, jobs: PlannedJob[]): Phrase {
  const hero = seatName(wish.seat);
  if (wish.kind === 'send') return say('wish-send', { hero, space: spaceName(wish.space) });
  const job = jobs.find(({ id }) => id === wish.job);
  return job ? say('wish-claim', { hero, job: job.text }) : say('wish-claim-unknown', { hero });
}

export function Wishes({ party }: { party: Party }): ReactNode {
  const { wishes, briefing, mine, companions } = party;
  if (wishes.length === 0) return null;
  const isOurs = (seat: Seat): boolean => mine.includes(seat) || (mine.length > 0 && companions.includes(seat));
  return (
    <ul className="plain-list aside" aria-label={t('wishes')}>
      {wishes.map((wish) => {
        const text = wishWords(wish, briefing?.jobs ?? []);
        return (
          <li key={wish.seat} className="job">
            <span>{words(text)}</span>
            {isOurs(wish.seat) && (
              <Button aria-label={t('withdraw-wish', { wish: text })} onClick={() => party.withdrawWish(wish.seat)}>
                {t('withdraw')}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
