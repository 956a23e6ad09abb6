// One figure's numbers, arms and special rules.

import { type ReactNode, useEffect, useRef } from 'react';
import { sure } from '../../../engine/errors.ts';
import { limitsOf } from '../../../engine/files/schema.ts';
import { words } from '../../../engine/language/words.ts';
import { keysOf } from '../../../engine/lists.ts';
import { formatSum } from '../../../engine/sum.ts';
import { DIRECTIONS } from '../../../games/classics/board/hex.ts';
import { SHIELDS, type WeaponId, weaponOf } from '../../../games/classics/combat/arms.ts';
import { allowance, hasFullHands, ownTerms } from '../../../games/classics/combat/dexterity.ts';
import { damageOf } from '../../../games/classics/combat/injury.ts';
import type { Figure } from '../../../games/classics/figure.ts';
import {
  type FigureEntry,
  FORSWORN,
  figureFormat,
  LOOKS,
  weakSpotFormat,
} from '../../../games/classics/file/format.ts';
import { LIGHT_SLEEP } from '../../../games/classics/special-rules/sleepers.ts';
import type { State } from '../../../games/classics/state.ts';
import { actionName, damageInWords, directionName } from '../../../games/classics/words/names.ts';
import { sumInWords } from '../../../games/classics/words/sums.ts';
import { rich } from '../../language/rich.tsx';
import { type Editing, entryOf, put, renameFigure, teachSpells, type Who } from './edits.ts';
import { type Choices, NameBox, NumberBox, named, PickBox, Ticks } from './inputs.tsx';
import { say, t } from './messages/index.ts';
import { armourIdsOf, armourNameIn, weaponIdsOf, weaponNameIn } from './scene.ts';
import { SpellPicker } from './spell-picker.tsx';

/** A beginner has 24 in ST and DX, and a wizard 32 with IQ. */
export const pointsOf = ({ st, dx, iq, spells }: Figure): number => st + dx + (spells.length > 0 ? iq : 0);

const SIZES = ['1', '3', '4'] as const;

interface Props extends Editing {
  who: Who;
  figure: Figure;
  state: State;
}

type NumberKey = 'st' | 'dx' | 'iq' | 'ma' | 'enters' | 'asleep' | 'morale' | 'shots';

export function FigureForm({ scenario, edit, who, figure, state }: Props): ReactNode {
  const entry = sure(entryOf(scenario, who));
  const top = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    top.current?.nextElementSibling?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [who.place]);
  const set = (key: keyof FigureEntry, value: unknown): void =>
    edit((draft) => put(sure(entryOf(draft, who)), key, value as never));
  const number = (key: NumberKey, usual: number | string): ReactNode => {
    const written = entry[key];
    const meantByTrue = key === 'asleep' ? LIGHT_SLEEP : figure.iq;
    const value = typeof written === 'boolean' ? (written ? meantByTrue : undefined) : written;
    return (
      <NumberBox
        label={t(`number-${key}`)}
        {...{ value, usual }}
        limits={limitsOf(figureFormat.shape[key])}
        onChange={(to) => set(key, to)}
      />
    );
  };
  const gear = (key: 'weapon' | 'armour' | 'shield', choices: Choices): ReactNode => (
    <PickBox label={t(key)} value={entry[key] ?? 'none'} choices={choices} onChange={(id) => set(key, id)} />
  );
  const weapons = weaponIdsOf(scenario).map((id): Choices[number] => {
    const { damage, st = 0 } = weaponOf(figure, id as WeaponId);
    return [id, t('weapon-choice', { weapon: weaponNameIn(scenario, id), damage: damageInWords(damage), st })];
  });
  const adjDx = sumInWords(state, 'adj-dx', ownTerms(state, figure));
  const [points, ma] = [pointsOf(figure), allowance(figure)];
  const { carries = [], weakSpot } = entry;
  const spares = carries.length < 6 ? [...carries, ''] : carries;
  const setSpot = (key: 'by' | 'range', value: unknown): void =>
    edit((draft) => put(sure(entryOf(draft, who)?.weakSpot), key, value as never));

  return (
    <>
      <p className="reckoning" ref={top}>
        {rich((slot) =>
          say('reckoning', {
            points,
            boldPoints: slot(<b>{points}</b>),
            adjDx: adjDx.total,
            boldAdjDx: slot(<b>{adjDx.terms.length > 1 ? words(formatSum(adjDx)) : adjDx.total}</b>),
            ma,
            boldMa: slot(<b>{ma}</b>),
            damage: slot(<b>{words(damageInWords(damageOf(figure, 'throw')))}</b>),
          }),
        )}
      </p>
      <div className="boxes">
        <NameBox
          label={t('name')}
          value={entry.name}
          taken={[]}
          onChange={(name) => edit((draft) => renameFigure(draft, sure(entryOf(draft, who)), name))}
        />
        {number('st', '')}
        {number('dx', '')}
        {number('iq', figure.iq)}
        {number('ma', figure.ma)}
        {gear('weapon', [['none', t('none')], ...weapons])}
        {gear(
          'armour',
          named(armourIdsOf(scenario), (id) => armourNameIn(scenario, id)),
        )}
        {gear(
          'shield',
          named(keysOf(SHIELDS), (id) => say(`shield-${id}`)),
        )}
        {[...spares.entries()].map(([place, spare]) => (
          <PickBox
            key={place}
            label={t('spare-weapon', { number: place + 1 })}
            value={spare}
            choices={[['', t('none')], ...weapons]}
            onChange={(id) => set('carries', spares.with(place, id).filter(Boolean))}
          />
        ))}
        <PickBox
          label={t('size')}
          value={`${figure.size}`}
          choices={named(SIZES, (size) => say(`size-${size}`))}
          onChange={(size) => set('size', Number(size))}
        />
        <PickBox
          label={t('picture')}
          value={figure.look}
          choices={named(LOOKS, (look) => say(`look-${look}`))}
          onChange={(look) => set('look', look)}
        />
        <PickBox
          label={t('facing')}
          value={`${figure.facing}`}
          choices={named(DIRECTIONS.map(String), (facing) => directionName(Number(facing)))}
          onChange={(facing) => set('facing', Number(facing))}
        />
      </div>
      <SpellPicker
        figure={figure}
        onChange={(spells) => edit((draft) => teachSpells(sure(entryOf(draft, who)), spells, hasFullHands(figure)))}
      />
      <details>
        <summary>{t('special-rules')}</summary>
        <div className="boxes roomy">
          {number('enters', t('empty-enters'))}
          {number('asleep', t('empty-asleep'))}
          {number('morale', t('empty-morale'))}
          {number('shots', t('empty-shots'))}
          <NumberBox
            label={t('weak-spot')}
            value={weakSpot?.roll}
            usual={t('empty-weak-spot')}
            limits={limitsOf(weakSpotFormat.shape.roll)}
            onChange={(roll) => set('weakSpot', roll === undefined ? roll : { ...weakSpot, roll })}
          />
          {weakSpot && (
            <NumberBox
              label={t('weak-spot-range')}
              value={weakSpot.range}
              limits={limitsOf(weakSpotFormat.shape.range)}
              onChange={(range) => setSpot('range', range)}
            />
          )}
        </div>
        {weakSpot && (
          <Ticks
            label={t('weak-spot-by')}
            value={weakSpot.by ?? []}
            choices={named(['attack', 'throw', 'shoot'], actionName)}
            onChange={(by) => setSpot('by', by)}
          />
        )}
        <Ticks
          label={t('never')}
          value={entry.never ?? []}
          choices={named(FORSWORN, actionName)}
          onChange={(never) => set('never', never)}
        />
        <Ticks
          label={t('for-control')}
          value={entry.animal ? ['animal'] : []}
          choices={[['animal', t('an-animal')]]}
          onChange={([animal]) => set('animal', animal && true)}
        />
      </details>
    </>
  );
}
