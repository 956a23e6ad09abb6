// Claiming a job, sending a companion, and taking either back.
import type { ReactNode } from 'react';
import type { Seat } from '../../../../../engine/game.ts';
import type { PlannedJob, Wish } from '../../../../../engine/plans.ts';
import { spaceName } from '../../../../../games/andor/base/board/creatures.ts';
import { nameOf } from '../../../../../games/andor/base/heroes/heroes.ts';
import type { HeroId } from '../../../../../games/andor/base/pieces.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import { Button } from '../../../../parts/button.tsx';
import { Folded } from '../../../answers.tsx';
import { type Party, useSeated } from '../../../table.ts';
import type { View } from '../legend.ts';

export const seatName = (seat: Seat): string => nameOf({ id: seat as HeroId });

/** It is for the hero beside whose name it stands, if that one is played here, and else for the one whose view is shown. */
export function Claim({ party, job, beside }: { party: Party; job: PlannedJob; beside?: Seat }): ReactNode {
  const { view } = useSeated<View>();
  const { mine, wishes } = party;
  const seat = mine.find((one) => one === beside) ?? view.seat;
  if (!seat || !job.claimable) return null;
  if (wishes.some((wish) => wish.kind === 'claim' && wish.seat === seat && wish.job === job.id)) return null;
  return (
    <Button
      aria-label={`Claim for ${seatName(seat)}: ${job.text}`}
      data-explain={`${seatName(seat)} takes this on, and the rest is planned around it.`}
      onClick={() => party.wish({ kind: 'claim', seat, job: job.id })}
    >
      Claim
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
    <Folded label="Send a companion">
      {elsewhere.map((seat) => (
        <Button key={seat} aria-label={`Send ${seatName(seat)} here`} onClick={() => send(seat)}>
          {seatName(seat)}
        </Button>
      ))}
    </Folded>
  );
}

function wishWords(wish: Wish, jobs: PlannedJob[]): string {
  if (wish.kind === 'send') return `${seatName(wish.seat)} is sent to ${spaceName(wish.space)}.`;
  const job = jobs.find(({ id }) => id === wish.job);
  return `${seatName(wish.seat)} has claimed${job ? `: ${job.text}` : ' a job'}.`;
}

export function Wishes({ party }: { party: Party }): ReactNode {
  const { wishes, briefing, mine, companions } = party;
  if (wishes.length === 0) return null;
  const isOurs = (seat: Seat): boolean => mine.includes(seat) || (mine.length > 0 && companions.includes(seat));
  return (
    <ul className="plain-list aside" aria-label="Wishes">
      {wishes.map((wish) => {
        const words = wishWords(wish, briefing?.jobs ?? []);
        return (
          <li key={wish.seat} className="job">
            <span>{words}</span>
            {isOurs(wish.seat) && (
              <Button aria-label={`Withdraw: ${words}`} onClick={() => party.withdrawWish(wish.seat)}>
                Withdraw
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
