// The spells that a figure knows, by the IQ that each needs.

import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import type { Figure, SpellId } from '../../../games/classics/figure.ts';
import { SPELLS, spellOf } from '../../../games/classics/magic/book/index.ts';
import { warningsOnPoints, warningsOnSpells } from '../../../games/classics/magic/wizard-limits.ts';
import { spellName } from '../../../games/classics/words/names.ts';
import { spellInWords } from '../../../games/classics/words/spells.ts';
import { t } from './messages/index.ts';

const LEVELS = [...new Set(SPELLS.map((id) => spellOf(id).iq))];

const spellsAt = (level: number): SpellId[] => SPELLS.filter((id) => spellOf(id).iq === level);

export function SpellPicker({ figure, onChange }: { figure: Figure; onChange(spells: SpellId[]): void }): ReactNode {
  const { spells, iq } = figure;
  const toggle = (id: SpellId): void =>
    onChange(spells.includes(id) ? spells.filter((other) => other !== id) : [...spells, id]);
  // A spell above its IQ is shown only if the figure has it already, so that it can be taken away.
  const offeredAt = (level: number): SpellId[] => spellsAt(level).filter((id) => level <= iq || spells.includes(id));
  const next = LEVELS.find((level) => level > iq);
  const warnings = [...warningsOnSpells(figure), ...warningsOnPoints(figure)].map(words);
  return (
    <>
      <details className="spell-picker">
        <summary>{t(warnings.length > 0 ? 'spells-past-limits' : 'spells', { count: spells.length, iq })}</summary>
        {LEVELS.filter((level) => offeredAt(level).length > 0).map((level) => (
          <fieldset key={level}>
            <legend>{t('iq-level', { iq: level })}</legend>
            {offeredAt(level).map((id) => (
              <label key={id}>
                <input type="checkbox" checked={spells.includes(id)} onChange={() => toggle(id)} />
                <span>
                  <b>{words(spellName(id))}</b> <small>{t('about-spell', spellInWords(id))}</small>
                </span>
              </label>
            ))}
          </fieldset>
        ))}
        {next && <p>{t('next-level', { iq: next, spells: spellsAt(next).map(spellName) })}</p>}
      </details>
      {warnings.map((warning) => (
        <p key={warning} className="caution">
          {warning} {t('plays-all-the-same')}
        </p>
      ))}
    </>
  );
}
