// The card that opens a fight: its story, who fights whom, and how it is won.

import type { ReactNode } from 'react';
import { words } from '../../../../engine/language/words.ts';
import { t } from '../../../../games/classics/messages/index.ts';
import { CAVE_STEPS, isInTheCave } from '../../../../games/classics/scenarios/cyclops-steps.ts';
import { LAST_TURN } from '../../../../games/classics/state.ts';
import type { View } from '../../../../games/classics/view.ts';
import { storyOf, winsInWords } from '../../../../games/classics/words/goals.ts';
import { sideName, titleOf } from '../../../../games/classics/words/names.ts';
import { Avatar } from '../../../parts/avatar.tsx';
import { StoryCard } from '../../../stage/parts.tsx';
import { illustrations } from '../illustrations.ts';
import { lookOfSide, pictureOfFight } from '../looks.ts';

function CavePlan(): ReactNode {
  return (
    <>
      <ol className="cave-plan">
        {CAVE_STEPS.map((step) => (
          <li key={step}>{t(`cave-plan-${step}`)}</li>
        ))}
      </ol>
      <p>{t('cave-plan-losses', { last: LAST_TURN })}</p>
    </>
  );
}

export function Opening({ view, mine }: { view: View; mine: readonly string[] }): ReactNode {
  const story = storyOf(view) ?? illustrations.scenario?.[view.scenario]?.text;
  const isACave = isInTheCave(view);
  return (
    <StoryCard
      picture={pictureOfFight(view.scenario)}
      title={words(titleOf(view))}
      story={isACave ? t('cave-story') : story && words(story)}
    >
      {isACave ? (
        <CavePlan />
      ) : (
        <>
          <ul className="plain-list line-up">
            {view.sides.map((side) => (
              <li key={side}>
                <Avatar look={lookOfSide(view, side)} />
                {t('line-up-side', { side: sideName(view, side), isMine: mine.length === 1 && mine[0] === side })}
              </li>
            ))}
          </ul>
          <p>{words(winsInWords(view))}</p>
        </>
      )}
    </StoryCard>
  );
}
