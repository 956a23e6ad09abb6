// The builder's small fields, each with its label above it.

import { type ReactNode, useState } from 'react';
import type { Phrase } from '../../../engine/language/message.ts';
import { words } from '../../../engine/language/words.ts';
import { asLabel } from '../../../engine/phrases.ts';
import { oneLine } from '../../../engine/text.ts';
import { Button } from '../../parts/button.tsx';
import { type Field, Options } from '../../parts/forms/fields.tsx';
import { isSame } from './edits.ts';
import { t } from './messages/index.ts';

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

type TextProps = Field<string | undefined> & { most: number };

export function TextBox({ label, value = '', onChange, most }: TextProps): ReactNode {
  return (
    <label className="box wide">
      {label}
      <input value={value} maxLength={most} onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}

type NameProps = Field<string> & { taken: string[] };

/**
 * A field for a name that other parts refer to. Each keystroke renames from the draft as it was when typing began, so a
 * half-typed name never merges with another. An empty or taken name leaves the old one.
 */
export function NameBox(props: NameProps): ReactNode {
  const [typing, setTyping] = useState<{ text: string; from: NameProps }>();
  const isFree = ({ value, taken }: NameProps, name: string): boolean =>
    name !== '' && !(name in {}) && !taken.some((one) => one !== value && isSame(one, name));
  function type(text: string): void {
    const from = typing?.from ?? props;
    setTyping({ text, from });
    from.onChange(isFree(from, oneLine(text)) ? oneLine(text) : from.value);
  }
  return (
    <label className="box wide">
      {props.label}
      <input
        value={typing?.text ?? props.value}
        maxLength={40}
        aria-invalid={typing && !isFree(typing.from, oneLine(typing.text))}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyping(undefined)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
    </label>
  );
}

export type Choices = [value: string, words: string][];

/** Choices with the names of their ids, each beginning with a capital letter. */
export const named = <Id extends string>(ids: readonly Id[], nameFor: (id: Id) => Phrase): Choices =>
  ids.map((id) => [id, words(asLabel(nameFor(id)))]);

export function PickBox({ label, value = '', onChange, choices }: Field<string> & { choices: Choices }): ReactNode {
  const chosen = choices.find(([one]) => isSame(one, value))?.[0];
  const offered: Choices = chosen === undefined ? [[value, value], ...choices] : choices;
  return (
    <label className="box">
      {label}
      <select value={chosen ?? value} onChange={({ target }) => onChange(target.value)}>
        <Options choices={[...new Map(offered)]} />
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
      {[...new Map(choices)].map(([one, text]) => (
        <label key={one}>
          <input type="checkbox" checked={isTicked(one)} onChange={() => toggle(one)} /> {text}
        </label>
      ))}
    </fieldset>
  );
}

/** `inFull` says what it acts on, for one who does not see what stands beside it. */
export const Act = ({ label, inFull, onClick }: { label: string; inFull?: string; onClick(): void }): ReactNode => (
  <Button aria-label={inFull} onClick={onClick}>
    {label}
  </Button>
);

export const Remove = ({ name, onClick }: { name: string; onClick(): void }): ReactNode => (
  <Act label={t('remove')} inFull={t('remove-named', { name })} onClick={onClick} />
);
