// What a study is to find out.
import { type ReactNode, useMemo } from 'react';
import { BOT_NAMES } from '../../bots/bot.ts';
import type { FileNumber, Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/match/position.ts';
import { fieldsFor, optionFields } from '../../engine/options.ts';
import { capital } from '../../engine/words.ts';
import { type Given, numbersIn, valuesAround } from '../../lab/sweeps.ts';
import { Choice, type Field, Flag, Options, Written } from '../parts/forms/fields.tsx';
import { type Form, SIZES } from './address.ts';

const BOTS = Object.fromEntries(BOT_NAMES.map((name) => [name, capital(name)]));
const GAMES = Object.fromEntries(SIZES.map((games) => [games, games.toLocaleString('en')]));
const AIMS = { measure: 'Measure', find: 'Find a value' };

type Variable = Omit<FileNumber, 'set'>;

interface VariableProps extends Field<string> {
  options: { name: string; title: string }[];
  numbers: Variable[];
}

function VariableChoice({ options, numbers, ...field }: VariableProps): ReactNode {
  const groups = new Map<string, Variable[]>();
  for (const number of numbers) {
    const owner = number.name.slice(0, Math.max(0, number.name.lastIndexOf('.'))) || 'Rules';
    groups.set(owner, [...(groups.get(owner) ?? []).filter(({ name }) => name !== number.name), number]);
  }
  const titles = Object.fromEntries(options.map(({ name, title }) => [name, title]));
  return (
    <Choice<string> {...field} choices={{ '': 'Nothing', ...titles }}>
      {[...groups].map(([owner, group]) => (
        <optgroup key={owner} label={owner}>
          <Options choices={group.map(({ name, value }) => [name, `${name} (now ${value})`])} />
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
        <Written label={`Values of ${form[key]}`} hint="The usual" {...field(`${key}Values`)} />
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
  const seats = Object.fromEntries(rules?.seats.map((seat) => [seat, game.seatName(seat, rules.options)]) ?? []);

  return (
    <fieldset>
      <legend>The study</legend>
      {numbers.length + numberOptions.length > 0 && <Choice label="Aim" choices={AIMS} {...field('aim')} />}
      {form.aim === 'measure' ? (
        <>
          {sweep('Sweep over', 'sweep')}
          {(form.sweep || form.cross) && sweep('And over', 'cross')}
        </>
      ) : (
        <>
          <VariableChoice
            label="Number to find"
            value={form.number}
            options={numberOptions}
            numbers={numbers}
            onChange={chooseNumber}
          />
          <Written label="Lowest value" {...field('from')} />
          <Written label="Highest value" {...field('to')} />
          {!game.cooperative && <Choice label="The side" choices={seats} {...field('seat')} />}
          <Written label="Should win, in %" {...field('target')} />
        </>
      )}
      <Choice label="First seat" choices={BOTS} {...field('first')} />
      <Choice label="Other seats" choices={BOTS} {...field('others')} />
      {form.aim === 'measure' && form.first !== form.others && (
        <Flag label="Also with the sides swapped" value={form.swap} onChange={(swap) => onChange({ ...form, swap })} />
      )}
      <Choice label="Games a run" choices={GAMES} {...field('games')} />
      <Written label="Seed" hint="A new one each time" {...field('seed')} />
    </fieldset>
  );
}
