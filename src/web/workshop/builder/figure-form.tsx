// One figure's numbers, arms and special rules.
import { type ReactNode, useEffect, useRef } from 'react';
import { sure } from '../../../engine/errors.ts';
import { limitsOf } from '../../../engine/files/schema.ts';
import { formatSum, sumOf } from '../../../engine/sum.ts';
import { capital } from '../../../engine/words.ts';
import { COMPASS } from '../../../games/classics/board/hex.ts';
import { diceOf, displayName, SHIELDS, type WeaponId, weaponOf } from '../../../games/classics/combat/arms.ts';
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
import { type Editing, entryOf, put, renameFigure, teachSpells, type Who } from './edits.ts';
import { type Choices, NameBox, NumberBox, named, PickBox, Ticks } from './inputs.tsx';
import { armourIdsOf, weaponIdsOf } from './scene.ts';
import { SpellPicker } from './spell-picker.tsx';

/** A beginner has 24 in ST and DX, and a wizard 32 with IQ. */
export const pointsOf = ({ st, dx, iq, spells }: Figure): number => st + dx + (spells.length > 0 ? iq : 0);

const SIZES: Choices = [
  ['1', 'One hex'],
  ['3', 'Giant'],
  ['4', 'Dragon'],
];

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
  const number = (label: string, key: NumberKey, usual: number | string = 'no'): ReactNode => {
    const written = entry[key];
    const meantByTrue = key === 'asleep' ? LIGHT_SLEEP : figure.iq;
    const value = typeof written === 'boolean' ? (written ? meantByTrue : undefined) : written;
    return (
      <NumberBox
        {...{ label, value, usual }}
        limits={limitsOf(figureFormat.shape[key])}
        onChange={(to) => set(key, to)}
      />
    );
  };
  const gear = (label: string, key: 'weapon' | 'armour' | 'shield', choices: Choices): ReactNode => (
    <PickBox label={label} value={entry[key] ?? 'none'} choices={choices} onChange={(id) => set(key, id)} />
  );
  const weapons = weaponIdsOf(scenario).map((id): Choices[number] => {
    const { damage, st } = weaponOf(figure, id as WeaponId);
    return [id, `${capital(displayName(id))}, ${diceOf(damage)}${st ? `, ST ${st}` : ''}`];
  });
  const adjDx = sumOf('', ownTerms(state, figure));
  const { carries = [], weakSpot } = entry;
  const spares = carries.length < 6 ? [...carries, ''] : carries;
  const setSpot = (key: 'by' | 'range', value: unknown): void =>
    edit((draft) => put(sure(entryOf(draft, who)?.weakSpot), key, value as never));

  return (
    <>
      <p className="reckoning" ref={top}>
        <b>{pointsOf(figure)} points</b> · adjDX <b>{adjDx.terms.length > 1 ? formatSum(adjDx) : adjDx.total}</b> · MA{' '}
        <b>{allowance(figure)}</b> · damage <b>{diceOf(damageOf(figure, 'throw'))}</b>
      </p>
      <div className="boxes">
        <NameBox
          label="Name"
          value={entry.name}
          taken={[]}
          onChange={(name) => edit((draft) => renameFigure(draft, sure(entryOf(draft, who)), name))}
        />
        {number('ST', 'st', '')}
        {number('DX', 'dx', '')}
        {number('IQ', 'iq', figure.iq)}
        {number('MA', 'ma', figure.ma)}
        {gear('Weapon', 'weapon', [['none', 'None'], ...weapons])}
        {gear('Armour', 'armour', named(armourIdsOf(scenario)))}
        {gear('Shield', 'shield', named(Object.keys(SHIELDS)))}
        {[...spares.entries()].map(([place, spare]) => (
          <PickBox
            key={place}
            label={place === 0 ? 'Spare weapon' : `Spare weapon ${place + 1}`}
            value={spare}
            choices={[['', 'None'], ...weapons]}
            onChange={(id) => set('carries', spares.with(place, id).filter(Boolean))}
          />
        ))}
        <PickBox label="Size" value={`${figure.size}`} choices={SIZES} onChange={(size) => set('size', Number(size))} />
        <PickBox label="Picture" value={figure.look} choices={named(LOOKS)} onChange={(look) => set('look', look)} />
        <PickBox
          label="Facing"
          value={`${figure.facing}`}
          choices={COMPASS.map((words, facing) => [`${facing}`, capital(words)])}
          onChange={(facing) => set('facing', Number(facing))}
        />
      </div>
      <SpellPicker
        figure={figure}
        onChange={(spells) => edit((draft) => teachSpells(sure(entryOf(draft, who)), spells, hasFullHands(figure)))}
      />
      <details>
        <summary>Special rules</summary>
        <div className="boxes roomy">
          {number('Comes in turn', 'enters', 'there')}
          {number('Asleep: wakes on a die up to', 'asleep', 'awake')}
          {number('Morale: flees on a roll above', 'morale', 'never')}
          {number('Shots', 'shots', 'any')}
          <NumberBox
            label="Weak spot: felled by a roll up to"
            value={weakSpot?.roll}
            usual="none"
            limits={limitsOf(weakSpotFormat.shape.roll)}
            onChange={(roll) => set('weakSpot', roll === undefined ? roll : { ...weakSpot, roll })}
          />
          {weakSpot && (
            <NumberBox
              label="…which is 1 less every so many hexes"
              value={weakSpot.range}
              limits={limitsOf(weakSpotFormat.shape.range)}
              onChange={(range) => setSpot('range', range)}
            />
          )}
        </div>
        {weakSpot && (
          <Ticks
            label="The weak spot is found only by"
            value={weakSpot.by ?? []}
            choices={named(['attack', 'throw', 'shoot'])}
            onChange={(by) => setSpot('by', by)}
          />
        )}
        <Ticks
          label="It will never"
          value={entry.never ?? []}
          choices={named(FORSWORN)}
          onChange={(never) => set('never', never)}
        />
        <Ticks
          label="For spells of control, it is"
          value={entry.animal ? ['animal'] : []}
          choices={[['animal', 'An animal']]}
          onChange={([animal]) => set('animal', animal && true)}
        />
      </details>
    </>
  );
}
