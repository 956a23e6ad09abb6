// The set-up form of any game, made from its options.

import { type ReactNode, useMemo, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { FileOption, Game } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { rulesOf } from '../../engine/match.ts';
import { checkSize, type OptionField, optionFields } from '../../engine/options.ts';
import type { Rules } from '../../engine/position.ts';
import { FilePicker } from '../parts/fields.tsx';
import { Alert } from '../parts/page.tsx';
import { Picks } from '../parts/picks.tsx';
import type { Illustration, TableModule } from '../tables/table.ts';

export type Given = Record<string, unknown>;

interface InputProps {
  field: OptionField;
  illustrations: Record<string, Illustration> | undefined;
  value: unknown;
  onChange(value: unknown): void;
}

function choicesOf(field: OptionField): { value: unknown; title: string }[] {
  if (field.kind === 'flag') return [false, true].map((value) => ({ value, title: value ? 'With' : 'Without' }));
  if (field.kind === 'number') return range(field.min, field.max).map((value) => ({ value, title: String(value) }));
  return field.choices.map((value) => ({ value, title: field.labels[value] ?? value }));
}

function Input({ field, illustrations, value = field.default, onChange }: InputProps): ReactNode {
  const several = field.kind === 'choices';
  const chosen: unknown[] = [value].flat();
  const toggled = (choice: unknown): unknown[] =>
    chosen.includes(choice) ? chosen.filter((one) => one !== choice) : [...chosen, choice];
  return (
    <Picks
      label={field.title}
      help={field.help}
      picks={choicesOf(field).map((choice) => ({ ...choice, ...illustrations?.[String(choice.value)] }))}
      several={several}
      isChosen={(choice) => chosen.includes(choice)}
      onPick={(choice) => onChange(several ? toggled(choice) : choice)}
    />
  );
}

/** The fields that matter with these options. A file takes the place of the choice that other options depend on. */
export function fieldsFor(game: Game, fields: OptionField[], given: Given): OptionField[] {
  const fromFile = game.file !== undefined && given[game.file.into] !== undefined;
  const replaced = fromFile ? fields.flatMap(({ when = {} }) => Object.keys(when)) : [];
  const holds = ([name, wanted]: [string, string]): boolean =>
    !fromFile && (given[name] ?? fields.find((field) => field.name === name)?.default) === wanted;
  return fields.filter(({ name, when = {} }) => !replaced.includes(name) && Object.entries(when).every(holds));
}

interface Props {
  game: Game;
  given: Given;
  illustrations?: TableModule['illustrations'];
  onChange(given: Given): void;
  /** Why the file that was picked cannot be used. Nothing begins until it is mended or dropped. */
  refusal: string;
  onRefusal(refusal: string): void;
}

export function OptionsForm({ game, given, illustrations, onChange, refusal, onRefusal }: Props): ReactNode {
  const fields = useMemo(() => optionFields(game), [game]);
  const [fileName, setFileName] = useState('');
  const [warning, setWarning] = useState('');
  const { file } = game;
  const change = (name: string, value: unknown): void => {
    const next = { ...given, [name]: value };
    const kept = [...fieldsFor(game, fields, next).map((field) => field.name), file?.into];
    onChange(Object.fromEntries(Object.entries(next).filter(([key, set]) => kept.includes(key) && set !== undefined)));
  };
  async function read(option: FileOption, picked: File): Promise<void> {
    setFileName(picked.name);
    setWarning('');
    try {
      checkSize(option, picked.size);
      change(option.into, option.read(new Uint8Array(await picked.arrayBuffer()), setWarning));
      onRefusal('');
    } catch (error) {
      onRefusal(messageOf(error));
    }
  }
  function dropFile({ into }: FileOption): void {
    change(into, undefined);
    setWarning('');
    onRefusal('');
  }
  return (
    <>
      {fieldsFor(game, fields, given).map((field) => (
        <Input
          key={field.name}
          field={field}
          illustrations={illustrations?.[field.name]}
          value={given[field.name]}
          onChange={(value) => change(field.name, value)}
        />
      ))}
      {file && (
        <p className="row">
          <FilePicker
            label={`Use your own ${file.title}`}
            accept={file.extensions.join(',')}
            onPick={(picked) => read(file, picked)}
          />
          {(given[file.into] !== undefined || refusal) && (
            <button type="button" className="file-name" onClick={() => dropFile(file)}>
              Remove {fileName}
            </button>
          )}
        </p>
      )}
      <Alert>{refusal || warning}</Alert>
    </>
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
