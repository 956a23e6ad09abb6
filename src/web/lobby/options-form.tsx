// The set-up form of any game, made from its options.

import { type ReactNode, useMemo } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { words } from '../../engine/language/words.ts';
import { range } from '../../engine/lists.ts';
import { rulesOf } from '../../engine/match/match.ts';
import type { Rules } from '../../engine/match/position.ts';
import { fieldsFor, type OptionField, optionFields } from '../../engine/options.ts';
import type { Given } from '../../lab/sweeps.ts';
import { say, t } from '../messages/index.ts';
import { Written } from '../parts/forms/fields.tsx';
import { Picks } from '../parts/forms/picks.tsx';
import type { Illustration, TableModule } from '../tables/table.ts';
import { nameInUse, OwnFile, type Source } from './own-file.tsx';

/** A number with a wider range is typed. */
const MOST_PICKS = 13;

interface InputProps {
  field: OptionField;
  illustrations: Record<string, Illustration> | undefined;
  /** They were measured on the built-in game. */
  showsOdds: boolean;
  value: unknown;
  onChange(value: unknown): void;
}

function choicesOf(field: OptionField): { value: unknown; title: Phrase }[] {
  if (field.kind === 'flag')
    return [false, true].map((value) => ({ value, title: value ? say('with') : say('without') }));
  if (field.kind === 'number') return range(field.min, field.max).map((value) => ({ value, title: String(value) }));
  return field.choices.map((value) => ({ value, title: field.labels[value] ?? value }));
}

function Input({ field, illustrations, showsOdds, value = field.default, onChange }: InputProps): ReactNode {
  if (field.kind === 'number' && field.max - field.min >= MOST_PICKS) {
    const numberIn = (text: string): unknown => (/^[1-9]\d*$/.test(text) ? Number(text) : text);
    return (
      <div className="typed">
        <Written
          label={words(field.title)}
          help={words(field.help)}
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
      label={words(field.title)}
      help={words(field.help)}
      picks={choicesOf(field).map((choice) => ({
        ...choice,
        ...illustrations?.[String(choice.value)],
        ...(!showsOdds && { odds: '' }),
      }))}
      several={several}
      isChosen={(choice) => chosen.includes(choice)}
      onPick={(choice) => onChange(several ? toggled(choice) : choice)}
    />
  );
}

interface Props {
  game: Game;
  given: Given;
  illustrations?: TableModule['illustrations'];
  /** Where the file in `given` came from. */
  source: Source;
  onSource(source: Source): void;
  onChange(given: Given): void;
}

export function OptionsForm({ game, given, illustrations, source, onSource, onChange }: Props): ReactNode {
  const fields = useMemo(() => optionFields(game), [game]);
  const { file } = game;
  const content = file && given[file.into];
  const change = (name: string, value: unknown): void => {
    const next = { ...given, [name]: value };
    const kept = [...fieldsFor(game, fields, next).map((field) => field.name), file?.into];
    onChange(Object.fromEntries(Object.entries(next).filter(([key, set]) => kept.includes(key) && set !== undefined)));
  };
  return (
    <>
      {file && content !== undefined && !source.refusal && (
        <h2 className="file-name">{t('with-file', { name: nameInUse(file, source, content) })}</h2>
      )}
      {fieldsFor(game, fields, given).map((field) => (
        <Input
          key={field.name}
          field={field}
          illustrations={illustrations?.[field.name]}
          showsOdds={content === undefined}
          value={given[field.name]}
          onChange={(value) => change(field.name, value)}
        />
      ))}
      {file && (
        <OwnFile {...{ game, file, content, source, onSource }} onChange={(content) => change(file.into, content)} />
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
