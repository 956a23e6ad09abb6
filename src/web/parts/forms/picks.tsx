// Choices that are all in sight: pictures with a few words each, or a row of plain ones.
import { Avatar, type Look } from '../avatar.tsx';
import './picks.css';
import { type ReactNode, useId } from 'react';
import type { Phrase } from '../../../engine/language/message.ts';
import { words } from '../../../engine/language/words.ts';
import type { Illustration } from '../../tables/table.ts';
import { Icon } from '../icon.tsx';

export interface Pick<Value> extends Partial<Illustration> {
  value: Value;
  title: Phrase;
}

interface Props<Value> {
  label: string;
  /** Beside the label. */
  look?: Look | undefined;
  help?: string;
  picks: Pick<Value>[];
  /** Whether several can be chosen. */
  several?: boolean;
  isChosen(value: Value): boolean;
  onPick(value: Value): void;
}

export function Picks<Value>({ label, look, help, picks, several, isChosen, onPick }: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={picks.some((pick) => pick.picture) ? 'picks pictured' : 'picks'}>
      <legend>
        {look && <Avatar look={look} />} {label}
      </legend>
      {help && <small>{help}</small>}
      <div>
        {picks.map((pick) => (
          <label key={String(pick.value)}>
            <input
              type={several ? 'checkbox' : 'radio'}
              name={name}
              value={String(pick.value)}
              checked={isChosen(pick.value)}
              onChange={() => onPick(pick.value)}
            />
            {pick.picture && (
              <span className="plate" style={{ backgroundColor: pick.colour }}>
                <Icon path={pick.picture} />
              </span>
            )}
            <span className="words">
              <b>{words(pick.title)}</b>
              {pick.text && <span>{words(pick.text)}</span>}
              {pick.odds && <i>{words(pick.odds)}</i>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
