// The spells that a figure knows, by the IQ that each needs.
import type { ReactNode } from 'react';
import type { Figure, SpellId } from '../../../games/classics/figure.ts';
import { SPELLS, spellOf, titleOf } from '../../../games/classics/magic/book/index.ts';
import { warningsOnPoints, warningsOnSpells } from '../../../games/classics/magic/wizard-limits.ts';
import { costInWords, reachInWords } from '../../../games/classics/words/spells.ts';

const LEVELS = [...new Set(SPELLS.map((id) => spellOf(id).iq))];

const spellsAt = (level: number): SpellId[] => SPELLS.filter((id) => spellOf(id).iq === level);

export function SpellPicker({ figure, onChange }: { figure: Figure; onChange(spells: SpellId[]): void }): ReactNode {
  const { spells, iq } = figure;
  const toggle = (id: SpellId): void =>
    onChange(spells.includes(id) ? spells.filter((other) => other !== id) : [...spells, id]);
  // A spell above its IQ is shown only if the figure has it already, so that it can be taken away.
  const offeredAt = (level: number): SpellId[] => spellsAt(level).filter((id) => level <= iq || spells.includes(id));
  const next = LEVELS.find((level) => level > iq);
  const warnings = [...warningsOnSpells(figure), ...warningsOnPoints(figure)];
  return (
    <>
      <details className="spell-picker">
        <summary>
          Spells{spells.length > 0 && `: ${spells.length} of ${iq}`}
          {warnings.length > 0 && ', past a wizard’s limits'}
        </summary>
        {LEVELS.filter((level) => offeredAt(level).length > 0).map((level) => (
          <fieldset key={level}>
            <legend>IQ {level}</legend>
            {offeredAt(level).map((id) => (
              <label key={id}>
                <input type="checkbox" checked={spells.includes(id)} onChange={() => toggle(id)} />
                <span>
                  <b>{titleOf(id)}</b>{' '}
                  <small>
                    ST {costInWords(spellOf(id))}; {reachInWords(spellOf(id))}. {spellOf(id).says}
                  </small>
                </span>
              </label>
            ))}
          </fieldset>
        ))}
        {next && (
          <p>
            IQ {next} would add {spellsAt(next).map(titleOf).join(', ')}.
          </p>
        )}
      </details>
      {warnings.map((warning) => (
        <p key={warning} className="caution">
          {warning} It plays all the same.
        </p>
      ))}
    </>
  );
}
