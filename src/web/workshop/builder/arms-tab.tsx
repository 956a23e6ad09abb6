// A scenario's own weapons and armours, and the names of the things that lie about.
import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import { limitsOf } from '../../../engine/files/schema.ts';
import { diceOf } from '../../../games/classics/combat/arms.ts';
import { armourFormat, weaponFormat } from '../../../games/classics/file/format.ts';
import { damageFrom } from '../../../games/classics/file/own-arms.ts';
import { type Editing, freshName, put, renameArmour, renameThing, renameWeapon, thingsOf } from './edits.ts';
import { Act, NameBox, NumberBox, TextBox, Ticks } from './inputs.tsx';
import { armourIdsOf, weaponIdsOf } from './scene.ts';

const QUALITIES = [
  ['throws', 'Can be thrown'],
  ['shoots', 'Shoots'],
  ['pole', 'Pole weapon'],
  ['twoHands', 'Two hands'],
  ['natural', 'Part of the body'],
] as const;

function OwnWeapon({ scenario, edit, id }: Editing & { id: string }): ReactNode {
  const weapon = sure(scenario.weapons?.[id]);
  const change = (act: (entry: typeof weapon) => void): void => edit((draft) => act(sure(draft.weapons?.[id])));
  return (
    <fieldset className="boxes roomy">
      <legend>Weapon, {diceOf(damageFrom(weapon.damage))}</legend>
      <NameBox
        label="Name"
        value={id}
        taken={['none', ...weaponIdsOf(scenario)]}
        onChange={(name) => edit((draft) => renameWeapon(draft, id, name))}
      />
      <TextBox
        label="Damage, as in 2d+1"
        value={weapon.damage}
        most={12}
        onChange={(damage) => change((entry) => Object.assign(entry, { damage }))}
      />
      <NumberBox
        label="ST needed"
        value={weapon.st}
        usual="any"
        limits={limitsOf(weaponFormat.shape.st)}
        onChange={(st) => change((entry) => put(entry, 'st', st))}
      />
      <Ticks
        label="Qualities"
        value={QUALITIES.flatMap(([key]) => (weapon[key] ? key : []))}
        choices={QUALITIES.map(([key, words]) => [key, words])}
        onChange={(keys) =>
          change((entry) => {
            for (const [key] of QUALITIES) put(entry, key, keys.includes(key));
          })
        }
      />
      <Act label="Remove" name={id} onClick={() => edit((draft) => renameWeapon(draft, id))} />
    </fieldset>
  );
}

const ARMOUR_NUMBERS = [
  ['stops', 'Stops'],
  ['dx', 'DX, as in −2'],
  ['ma', 'Most MA'],
] as const;

function OwnArmour({ scenario, edit, id }: Editing & { id: string }): ReactNode {
  return (
    <fieldset className="boxes roomy">
      <legend>Armour</legend>
      <NameBox
        label="Name"
        value={id}
        taken={armourIdsOf(scenario)}
        onChange={(name) => edit((draft) => renameArmour(draft, id, name))}
      />
      {ARMOUR_NUMBERS.map(([key, label]) => (
        <NumberBox
          key={key}
          label={label}
          value={scenario.armours?.[id]?.[key]}
          limits={limitsOf(armourFormat.shape[key])}
          onChange={(value) => edit((draft) => put(sure(draft.armours?.[id]), key, value))}
        />
      ))}
      <Act label="Remove" name={id} onClick={() => edit((draft) => renameArmour(draft, id))} />
    </fieldset>
  );
}

function withNew<Entry>(entries: Record<string, Entry>, stem: string, entry: Entry): Record<string, Entry> {
  return { ...entries, [freshName(stem, Object.keys(entries))]: entry };
}

export function ArmsTab({ scenario, edit }: Editing): ReactNode {
  const { weapons = {}, armours = {} } = scenario;
  const things = thingsOf(scenario);
  const addWeapon = (): void =>
    edit((draft) => put(draft, 'weapons', withNew(weapons, 'new weapon', { damage: '2d' })));
  const addArmour = (): void => edit((draft) => put(draft, 'armours', withNew(armours, 'new armour', { stops: 2 })));
  return (
    <>
      <small>What you make here can be given to any figure, under Figures.</small>
      {[...Object.keys(weapons).entries()].map(([place, id]) => (
        <OwnWeapon key={place} {...{ scenario, edit, id }} />
      ))}
      {[...Object.keys(armours).entries()].map(([place, id]) => (
        <OwnArmour key={place} {...{ scenario, edit, id }} />
      ))}
      <div className="row">
        <Act label="Add a weapon" onClick={addWeapon} />
        <Act label="Add an armour" onClick={addArmour} />
      </div>
      {[...things.entries()].map(([place, thing]) => (
        <div key={place} className="boxes">
          <NameBox
            label="A thing on the map"
            value={thing}
            taken={things}
            onChange={(name) => edit((draft) => renameThing(draft, thing, name))}
          />
        </div>
      ))}
    </>
  );
}
