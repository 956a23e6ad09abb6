// A scenario's own weapons and armours, and the names of the things that lie about.

import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import { limitsOf } from '../../../engine/files/schema.ts';
import { armourFormat, weaponFormat } from '../../../games/classics/file/format.ts';
import { damageFrom } from '../../../games/classics/file/own-arms.ts';
import { damageInWords } from '../../../games/classics/words/names.ts';
import { type Editing, freshName, put, renameArmour, renameThing, renameWeapon, thingsOf } from './edits.ts';
import { Act, NameBox, NumberBox, named, Remove, TextBox, Ticks } from './inputs.tsx';
import { say, t } from './messages/index.ts';
import { armourIdsOf, weaponIdsOf } from './scene.ts';

const QUALITIES = ['throws', 'shoots', 'pole', 'twoHands', 'natural'] as const;

function OwnWeapon({ scenario, edit, id }: Editing & { id: string }): ReactNode {
  const weapon = sure(scenario.weapons?.[id]);
  const change = (act: (entry: typeof weapon) => void): void => edit((draft) => act(sure(draft.weapons?.[id])));
  return (
    <fieldset className="boxes roomy">
      <legend>{t('own-weapon', { damage: damageInWords(damageFrom(weapon.damage)) })}</legend>
      <NameBox
        label={t('name')}
        value={id}
        taken={['none', ...weaponIdsOf(scenario)]}
        onChange={(name) => edit((draft) => renameWeapon(draft, id, name))}
      />
      <TextBox
        label={t('damage')}
        value={weapon.damage}
        most={12}
        onChange={(damage) => change((entry) => Object.assign(entry, { damage }))}
      />
      <NumberBox
        label={t('st-needed')}
        value={weapon.st}
        usual={t('empty-st-needed')}
        limits={limitsOf(weaponFormat.shape.st)}
        onChange={(st) => change((entry) => put(entry, 'st', st))}
      />
      <Ticks
        label={t('qualities')}
        value={QUALITIES.filter((key) => weapon[key])}
        choices={named(QUALITIES, (key) => say(key === 'twoHands' ? 'quality-two-hands' : `quality-${key}`))}
        onChange={(keys) =>
          change((entry) => {
            for (const key of QUALITIES) put(entry, key, keys.includes(key));
          })
        }
      />
      <Remove name={id} onClick={() => edit((draft) => renameWeapon(draft, id))} />
    </fieldset>
  );
}

const ARMOUR_NUMBERS = ['stops', 'dx', 'ma'] as const;

function OwnArmour({ scenario, edit, id }: Editing & { id: string }): ReactNode {
  return (
    <fieldset className="boxes roomy">
      <legend>{t('armour')}</legend>
      <NameBox
        label={t('name')}
        value={id}
        taken={armourIdsOf(scenario)}
        onChange={(name) => edit((draft) => renameArmour(draft, id, name))}
      />
      {ARMOUR_NUMBERS.map((key) => (
        <NumberBox
          key={key}
          label={t(`armour-${key}`)}
          value={scenario.armours?.[id]?.[key]}
          limits={limitsOf(armourFormat.shape[key])}
          onChange={(value) => edit((draft) => put(sure(draft.armours?.[id]), key, value))}
        />
      ))}
      <Remove name={id} onClick={() => edit((draft) => renameArmour(draft, id))} />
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
    edit((draft) => put(draft, 'weapons', withNew(weapons, t('new-weapon'), { damage: '2d' })));
  const addArmour = (): void => edit((draft) => put(draft, 'armours', withNew(armours, t('new-armour'), { stops: 2 })));
  return (
    <>
      <small>{t('about-arms')}</small>
      {[...Object.keys(weapons).entries()].map(([place, id]) => (
        <OwnWeapon key={place} {...{ scenario, edit, id }} />
      ))}
      {[...Object.keys(armours).entries()].map(([place, id]) => (
        <OwnArmour key={place} {...{ scenario, edit, id }} />
      ))}
      <div className="row">
        <Act label={t('add-weapon')} onClick={addWeapon} />
        <Act label={t('add-armour')} onClick={addArmour} />
      </div>
      {[...things.entries()].map(([place, thing]) => (
        <div key={place} className="boxes">
          <NameBox
            label={t('thing')}
            value={thing}
            taken={things}
            onChange={(name) => edit((draft) => renameThing(draft, thing, name))}
          />
        </div>
      ))}
    </>
  );
}
