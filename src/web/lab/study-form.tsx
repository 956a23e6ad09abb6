// What a study is to find out.

import { type ReactNode, useMemo } from 'react';
import { BOT_NAMES } from '../../bots/names.ts';
import type { FileNumber, Game } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { words } from '../../engine/language/words.ts';
import type { Rules } from '../../engine/match/position.ts';
import { fieldsFor, optionFields } from '../../engine/options.ts';
import { asLabel } from '../../engine/phrases.ts';
import { say, t } from '../../lab/messages/index.ts';
import { type Given, numbersIn, valuesAround } from '../../lab/sweeps.ts';
import { Choice, type Field, Flag, Options, Written } from '../parts/forms/fields.tsx';
import { type Form, SIZES } from './address.ts';

type Variable = Omit<FileNumber, 'set'>;

interface VariableProps extends Field<string> {
  options: { name: string; title: Phrase }[];
  numbers: Variable[];
}

function VariableChoice({ options, numbers, ...field }: VariableProps): ReactNode {
  const groups = new Map<string, Variable[]>();
  for (const number of numbers) {
    const owner = number.name.slice(0, Math.max(0, number.name.lastIndexOf('.')));
    groups.set(owner, [...(groups.get(owner) ?? []).filter(({ name }) => name !== number.name), number]);
  }
  const titles = Object.fromEntries(options.map(({ name, title }) => [name, words(title)]));
  return (
    <Choice<string> {...field} choices={{ '': t('nothing'), ...titles }}>
      {[...groups].map(([owner, group]) => (
        <optgroup key={owner} label={owner || t('rules-numbers')} translate="no">
          <Options choices={group.map(({ name, value }) => [name, t('number-now', { name, value })])} />
        </optgroup>
      ))}
    </Choice>
  );
}

interface Props {
  game: Game;
  given: Given;
  /** Missing while the options have a fault. */
  rules: Rules | undefined;
  form: Form;
  onChange(form: Form): void;
}

export function StudyForm({ game, given, rules, form, onChange }: Props): ReactNode {
  const isSound = rules !== undefined;
  const numbers = useMemo(() => (isSound ? numbersIn(game, given) : []), [game, given, isSound]);
  const options = fieldsFor(game, optionFields(game), given);
  const numberOptions = options.flatMap((one) => (one.kind === 'number' ? { ...one, value: one.default } : []));
  const variableNamed = (name: string): Variable | undefined =>
    [...numbers, ...numberOptions].find((one) => one.name === name);
  const field = <Key extends Exclude<keyof Form, 'swap'>>(key: Key) => ({
    value: form[key] as string,
    onChange: (value: string) => onChange({ ...form, [key]: value }),
  });
  const sweep = (label: string, key: 'sweep' | 'cross'): ReactNode => (
    <>
      <VariableChoice
        {...{ label, options, numbers }}
        value={form[key]}
        onChange={(name) => {
          const number = numbers.find((one) => one.name === name);
          onChange({ ...form, [key]: name, [`${key}Values`]: number ? valuesAround(number).join(', ') : '' });
        }}
      />
      {variableNamed(form[key]) && (
        <Written label={t('values-of', { name: form[key] })} hint={t('usual-values')} {...field(`${key}Values`)} />
      )}
    </>
  );
  /** The range begins at about half and twice the present value. */
  function chooseNumber(number: string): void {
    const { value = 0, min = 0, max = 0 } = variableNamed(number) ?? {};
    const reach = Math.max(4, Math.abs(value));
    const from = Math.max(min, value - Math.ceil(reach / 2));
    onChange({ ...form, number, from: `${from}`, to: `${Math.min(max, value + reach)}` });
  }
  const seats = Object.fromEntries(rules?.seats.map((seat) => [seat, words(game.seatName(seat, rules.options))]) ?? []);
  const bots = Object.fromEntries(BOT_NAMES.map((bot) => [bot, words(asLabel(say('bot', { bot })))]));
  const sizes = Object.fromEntries(SIZES.map((games) => [games, t('run-size', { games })]));

  return (
    <fieldset>
      <legend>{t('the-study')}</legend>
      {numbers.length + numberOptions.length > 0 && (
        <Choice label={t('aim')} choices={{ measure: t('measure'), find: t('find') }} {...field('aim')} />
      )}
      {form.aim === 'measure' ? (
        <>
          {sweep(t('sweep-over'), 'sweep')}
          {(form.sweep || form.cross) && sweep(t('and-over'), 'cross')}
        </>
      ) : (
        <>
          <VariableChoice
            label={t('number-to-find')}
            value={form.number}
            options={numberOptions}
            numbers={numbers}
            onChange={chooseNumber}
          />
          <Written label={t('lowest-value')} {...field('from')} />
          <Written label={t('highest-value')} {...field('to')} />
          {!game.cooperative && <Choice label={t('the-side')} choices={seats} {...field('seat')} />}
          <Written label={t('should-win')} {...field('target')} />
        </>
      )}
      <Choice label={t('first-seat')} choices={bots} {...field('first')} />
      <Choice label={t('other-seats')} choices={bots} {...field('others')} />
      {form.aim === 'measure' && form.first !== form.others && (
        <Flag label={t('also-swapped')} value={form.swap} onChange={(swap) => onChange({ ...form, swap })} />
      )}
      <Choice label={t('games-a-run')} choices={sizes} {...field('games')} />
      <Written label={t('seed')} hint={t('new-seed')} {...field('seed')} />
    </fieldset>
  );
}
