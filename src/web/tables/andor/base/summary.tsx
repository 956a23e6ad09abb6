// The end of a legend: its goals, and a few of its figures.

import type { ReactNode } from 'react';
import { words } from '../../../../engine/language/words.ts';
import { eventOf } from '../../../../engine/match/log.ts';
import { asLabel } from '../../../../engine/phrases.ts';
import { RUBBLE } from '../../../../games/andor/base/battle/foes.ts';
import type { BaseEvent } from '../../../../games/andor/base/events.ts';
import { say, t } from '../../../../games/andor/base/messages/index.ts';
import { GoalList, Highlights } from '../../../stage/summary.tsx';
import { useSeated } from '../../table.ts';
import type { View } from './legend.ts';
import type { LegendTheme } from './theme.ts';

export const summaryWith = (theme: LegendTheme) => (): ReactNode => {
  const { view, log } = useSeated<View>();
  const castle = { text: say('summary-castle'), isMet: view.loss?.kind !== 'castle-overrun' };
  const goals = [...theme.goals(view), castle].map(({ text, isMet }) => ({ text: words(asLabel(text)), isMet }));
  const events = log.flatMap((entry) => eventOf<BaseEvent>(entry) ?? []);
  const victories = events.filter((event) => event.kind === 'battle-won' && event.foe.foe !== RUBBLE).length;
  const values = events.flatMap((event) => (event.kind === 'clash' ? event.values.heroes : []));
  const { day, shields } = view;
  const battles = [
    { picture: icon('crossed-swords'), value: victories, label: t('summary-victories', { victories }) },
    { picture: icon('fist'), value: Math.max(...values), label: t('summary-best-value') },
  ];
  return (
    <>
      <GoalList goals={goals} />
      <Highlights
        highlights={[
          { picture: icon('sunrise'), value: day, label: t('summary-days', { days: day }) },
          ...(values.length > 0 ? battles : []),
          { picture: icon('round-shield'), value: shields, label: t('summary-shields', { shields }) },
        ]}
      />
    </>
  );
};
