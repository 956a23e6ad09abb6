// The chance to win a battle, on the button that leads into it.

import { type ReactNode, useEffect, useState } from 'react';
import type { Phrase } from '../../../../../engine/language/message.ts';
import { asPercent } from '../../../../../engine/phrases.ts';
import { seeded } from '../../../../../engine/random.ts';
import type { Messages } from '../../../../../games/andor/base/messages/index.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import { partyOf } from '../../../../../games/andor/base/state.ts';
import { type BattlePlan, battleOdds, SUPPLIES } from '../../../../../games/andor/planner/battle-odds.ts';
import { useSeated } from '../../../table.ts';
import { knowledgeFor, type View } from '../legend.ts';

const TRIALS = 400;
/** So many are fought at a time, so that the page keeps answering. */
const SLICE = 20;
/** A smaller gain could be the trials' own luck. */
const WORTH_NAMING = 0.04;

export const ABOUT_ODDS = say('about-odds', { trials: TRIALS });

/** Never says 0% or 100%, since the odds come from a sample. */
function inWords(odds: number): Phrase {
  if (odds < 0.01) return say('odds-tiny');
  return odds > 0.99 ? say('odds-nearly-sure') : asPercent(odds);
}

function useTrials(plan: BattlePlan | undefined): number | undefined {
  const { game, view, question } = useSeated<View>();
  const key = `${question} ${JSON.stringify(plan)}`;
  const [known, setKnown] = useState<{ key: string; odds: number }>();
  useEffect(() => {
    if (!plan) return undefined;
    const random = seeded(1);
    let [wins, fought] = [0, 0];
    const timer = setInterval(() => {
      wins += battleOdds(knowledgeFor(game, view), view, plan, SLICE, random) * SLICE;
      fought += SLICE;
      if (fought < TRIALS) return;
      clearInterval(timer);
      setKnown({ key, odds: wins / fought });
    });
    return () => clearInterval(timer);
  }, [key]);
  return known?.key === key ? known.odds : undefined;
}

/** A way to fight a battle, and what its odds are called. */
export interface Prospect {
  plan: BattlePlan;
  who: Messages['odds']['who'];
}

/** Each chance is undefined until its trials are over. */
interface Chances extends Pick<Prospect, 'who'> {
  plain: number | undefined;
  withSupplies: number | undefined;
}

export function useOdds(prospect: Prospect | undefined): Chances | undefined {
  const { view } = useSeated<View>();
  const hasSupplies = partyOf(view).some(({ items }) => items.some(({ kind }) => SUPPLIES.includes(kind)));
  const plain = useTrials(prospect?.plan);
  const withSupplies = useTrials(prospect && hasSupplies ? { ...prospect.plan, spends: true } : undefined);
  return prospect && { who: prospect.who, plain, withSupplies };
}

export const isPromising = (odds: Chances | undefined): boolean =>
  Math.max(odds?.plain ?? 0, odds?.withSupplies ?? 0) >= 0.5;

export function Odds({ odds }: { odds: Chances | undefined }): ReactNode {
  if (!odds) return null;
  const { who, plain, withSupplies } = odds;
  const helps = plain !== undefined && withSupplies !== undefined && withSupplies - plain >= WORTH_NAMING;
  const facts = { who, chance: plain === undefined ? '…' : inWords(plain) };
  return (
    <small>
      {helps ? t('odds-with-supplies', { ...facts, withSupplies: inWords(withSupplies) }) : t('odds', facts)}
    </small>
  );
}
