import type { ReactNode } from 'react';
import { words } from '../../engine/language/words.ts';
import { type LogEntry, phraseOr } from '../../engine/match/log.ts';
import { partsOfPassage } from '../../engine/phrases.ts';
import { t } from '../messages/index.ts';

/** The text of a log entry. A card that is read out has its title and its rule set apart. */
export function LogEntryText({ entry: { translatable, text } }: { entry: LogEntry }): ReactNode {
  const phrase = phraseOr(translatable, text);
  const parts = partsOfPassage(phrase);
  if (!parts) return words(phrase);
  const { title, story, rule } = parts;
  return (
    <span className="passage">
      <b>{t('lead-in', { title })}</b> {words(story)} {rule && <span className="rule">{words(rule)}</span>}
    </span>
  );
}
