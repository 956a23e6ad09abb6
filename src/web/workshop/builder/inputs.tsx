// The builder's small fields, each with its label above it.
import type { ReactNode } from 'react';
import { oneLine } from '../../../engine/text.ts';
import { capital } from '../../../engine/words.ts';
import { displayName } from '../../../games/classics/arms.ts';
import { isSame } from './edits.ts';

interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface NumberProps extends Field<number | undefined> {
  limits: [min: number, max: number];
  /** What holds where it is left empty. */
  usual?: number | string;
}

export function NumberBox({ label, value, onChange, limits: [min, max], usual }: NumberProps): ReactNode {
  return (
    <label className="box number">
      {label}
      <input
        type="number"
        {...{ min, max }}
        value={value ?? ''}
        placeholder={`${usual ?? ''}`}
        onChange={({ target }) => onChange(target.value === '' ? undefined : Number(target.value))}
      />
    </label>
  );
}

export function TextBox({
  label,
  value = '',
  onChange,
  most,
}: Field<string | undefined> & { most: number }): ReactNode {
  return (
    <label className="box wide">
      {label}
      <input value={value} maxLength={most} onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}

/** A name that other parts refer to. It changes once it is typed, and not to one that is empty or taken. */
export function NameBox({ label, value, onChange, taken }: Field<string> & { taken: string[] }): ReactNode {
  function finish(field: HTMLInputElement): void {
    const name = oneLine(field.value);
    if (name === value) return;
    if (name === '' || name in {} || taken.some((one) => one !== value && isSame(one, name))) field.value = value;
    else onChange(name);
  }
  return (
    <label className="box wide">
      {label}
      <input
        key={value}
        defaultValue={value}
        maxLength={40}
        onBlur={({ target }) => finish(target)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
    </label>
  );
}

export type Choices = [value: string, words: string][];

export const named = (ids: readonly string[]): Choices => ids.map((id) => [id, capital(displayName(id))]);

export function PickBox({ label, value = '', onChange, choices }: Field<string> & { choices: Choices }): ReactNode {
  const chosen = choices.find(([one]) => isSame(one, value))?.[0];
  return (
    <label className="box">
      {label}
      <select value={chosen ?? value} onChange={({ target }) => onChange(target.value)}>
        {[...new Map([...(chosen === undefined ? [[value, value] as const] : []), ...choices])].map(([one, words]) => (
          <option key={one} value={one}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Ticks({ label, value, onChange, choices }: Field<string[]> & { choices: Choices }): ReactNode {
  const isTicked = (one: string): boolean => value.some((other) => isSame(one, other));
  const toggle = (one: string): void =>
    onChange(isTicked(one) ? value.filter((other) => !isSame(one, other)) : [...value, one]);
  return (
    <fieldset className="ticks">
      <legend>{label}</legend>
      {[...new Map(choices)].map(([one, words]) => (
        <label key={one}>
          <input type="checkbox" checked={isTicked(one)} onChange={() => toggle(one)} /> {words}
        </label>
      ))}
    </fieldset>
  );
}

export const Act = ({ label, name, onClick }: { label: string; name?: string; onClick(): void }): ReactNode => (
  <button type="button" aria-label={name && `${label} ${name}`} onClick={onClick}>
    {label}
  </button>
);
