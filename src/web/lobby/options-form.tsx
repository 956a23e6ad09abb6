// The set-up form of any game, made from its options.

import { type ReactNode, useMemo } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { rulesOf } from '../../engine/match.ts';
import { type OptionField, optionFields } from '../../engine/options.ts';
import type { Rules } from '../../engine/position.ts';
import type { Given } from '../../lab/sweeps.ts';
import { Written } from '../parts/fields.tsx';
import { Picks } from '../parts/picks.tsx';
import type { Illustration, TableModule } from '../tables/table.ts';
import { OwnFile } from './own-file.tsx';

/** A number with a wider range is typed. */
const MOST_PICKS = 13;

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
  if (field.kind === 'number' && field.max - field.min >= MOST_PICKS) {
    const numberIn = (text: string): unknown => (/^[1-9]\d*$/.test(text) ? Number(text) : text);
    return (
      <div className="typed">
        <Written
          label={field.title}
          help={field.help}
          value={String(value)}
          onChange={(text) => onChange(numberIn(text))}
        />
      </div>
    );
  }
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
  /** Of the file that `given` begins with. */
  fileName?: string | undefined;
  onChange(given: Given): void;
  /** Why the file that was picked cannot be used. Nothing begins until it is mended or dropped. */
  refusal: string;
  onRefusal(refusal: string): void;
}

export function OptionsForm({ game, given, illustrations, fileName, onChange, refusal, onRefusal }: Props): ReactNode {
  const fields = useMemo(() => optionFields(game), [game]);
  const { file } = game;
  const change = (name: string, value: unknown): void => {
    const next = { ...given, [name]: value };
    const kept = [...fieldsFor(game, fields, next).map((field) => field.name), file?.into];
    onChange(Object.fromEntries(Object.entries(next).filter(([key, set]) => kept.includes(key) && set !== undefined)));
  };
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
        <OwnFile
          {...{ game, file, refusal, onRefusal }}
          content={given[file.into]}
          firstName={fileName}
          onChange={(content) => change(file.into, content)}
        />
      )}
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
