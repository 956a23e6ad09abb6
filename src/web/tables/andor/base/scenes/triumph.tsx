import type { Phrase } from '../../../../../engine/language/message.ts';
import { words } from '../../../../../engine/language/words.ts';
import { asLabel } from '../../../../../engine/phrases.ts';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import { Banner } from '../../../../stage/parts.tsx';
import type { Scene } from '../../../../stage/scene.ts';
import type { View } from '../legend.ts';
import type { Episode } from './episodes.ts';
import { textsOf, timeToRead } from './reading.ts';

/** A goal is met. */
export function triumphScene({ results, after }: Episode, title: Phrase, picture = icon('laurel-crown')): Scene<View> {
  const gains = textsOf(results);
  const content = (
    <div className="triumph" data-sound="triumph">
      <Banner picture={picture} title={words(asLabel(title))} tone="good">
        <p>✓ {t('scene-goal-met')}</p>
        {gains}
      </Banner>
    </div>
  );
  return { content, time: timeToRead(gains, 3.5), board: after };
}
