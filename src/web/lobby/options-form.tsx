// The set-up form of any game, made from its options.

import { Fragment, type ReactNode, useMemo, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { rulesOf } from '../../engine/match.ts';
import { checkSize, type OptionField, optionFields } from '../../engine/options.ts';
import type { Rules } from '../../engine/position.ts';
import { Choice, FilePicker, Flag } from '../parts/fields.tsx';
import { useAttempt } from '../parts/loading.ts';
import { Alert } from '../parts/page.tsx';
import type { TableModule } from '../tables/table.ts';

export type Given = Record<string, unknown>;

function Input({
  field,
  value = field.default,
  onChange,
}: {
  field: OptionField;
  value: unknown;
  onChange(value: unknown): void;
}): ReactNode {
  const common = { label: field.title, help: field.help };
  switch (field.kind) {
    case 'flag':
      return <Flag {...common} value={value === true} onChange={onChange} />;
    case 'number':
      return (
        <Choice
          {...common}
          value={String(value)}
          onChange={(text) => onChange(Number(text))}
          choices={Object.fromEntries(range(field.min, field.max).map((n) => [n, String(n)]))}
        />
      );
    case 'choice':
      return (
        <Choice
          {...common}
          value={String(value)}
          onChange={onChange}
          choices={Object.fromEntries(field.choices.map((choice) => [choice, field.labels[choice] ?? choice]))}
        />
      );
    case 'choices': {
      const chosen = value as string[];
      return (
        <fieldset className="several">
          <legend>{field.title}</legend>
          <small>{field.help}</small>
          {field.choices.map((choice) => (
            <Flag
              key={choice}
              label={field.labels[choice] ?? choice}
              value={chosen.includes(choice)}
              onChange={(on) => onChange(on ? [...chosen, choice] : chosen.filter((one) => one !== choice))}
            />
          ))}
        </fieldset>
      );
    }
  }
}

/** The fields that matter with these options. A file takes the place of the choice that other options depend on. */
export function fieldsFor(game: Game, fields: OptionField[], given: Given): OptionField[] {
  const fromFile = game.file !== undefined && given[game.file.into] !== undefined;
  const replaced = fromFile ? fields.flatMap(({ when = {} }) => Object.keys(when)) : [];
  const holds = ([name, wanted]: [string, string]): boolean =>
    !fromFile && (given[name] ?? fields.find((field) => field.name === name)?.default) === wanted;
  return fields.filter(({ name, when = {} }) => !replaced.includes(name) && Object.entries(when).every(holds));
}

export function OptionsForm({
  game,
  given,
  notes = {},
  onChange,
}: {
  game: Game;
  given: Given;
  notes?: TableModule['optionNotes'];
  onChange(given: Given): void;
}): ReactNode {
  const fields = useMemo(() => optionFields(game), [game]);
  const [fileName, setFileName] = useState('');
  const [attempt, failure] = useAttempt();
  const { file } = game;
  const change = (name: string, value: unknown): void => {
    const next = { ...given, [name]: value };
    const kept = [...fieldsFor(game, fields, next).map((field) => field.name), file?.into];
    onChange(Object.fromEntries(Object.entries(next).filter(([key, set]) => kept.includes(key) && set !== undefined)));
  };
  const read = async (picked: File): Promise<void> => {
    if (!file) return;
    checkSize(file, picked.size);
    change(file.into, file.read(new Uint8Array(await picked.arrayBuffer())));
    setFileName(picked.name);
  };
  return (
    <fieldset>
      <legend>The game</legend>
      {fieldsFor(game, fields, given).map((field) => {
        const Note = notes[field.name];
        return (
          <Fragment key={field.name}>
            <Input field={field} value={given[field.name]} onChange={(value) => change(field.name, value)} />
            {Note && <Note />}
          </Fragment>
        );
      })}
      {file && (
        <p className="row">
          <FilePicker
            label={`Use your own ${file.title}`}
            accept={file.extensions.join(',')}
            onPick={(picked) => attempt(() => read(picked))}
          />
          {given[file.into] !== undefined && (
            <button type="button" onClick={() => change(file.into, undefined)}>
              Remove {fileName}
            </button>
          )}
        </p>
      )}
      <Alert>{failure}</Alert>
    </fieldset>
  );
}

/** The rules for these options, or why there are none. */
export function tryRules(game: Game, given: Given): Rules | string {
  try {
    return rulesOf(game, given);
  } catch (error) {
    return messageOf(error);
  }
}
