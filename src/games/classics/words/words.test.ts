import { expect, test } from 'vitest';
import { Arena, duel, roll } from '../../../../test/support/games/arena.ts';
import { circle, man } from '../../../../test/support/games/wizards.ts';
import { tryWords, words } from '../../../engine/language/words.ts';
import { ARMOURS, stumpOf, WEAPONS } from '../combat/arms.ts';
import { FORSWORN } from '../file/format.ts';
import { scenarioFile } from '../file/index.ts';
import { classics } from '../index.ts';
import { beingOf, FORMS } from '../magic/beings.ts';
import { FIGHTS } from '../scenarios/index.ts';
import { gearOf } from './figures.ts';
import { actionName, nameOf, ourArmourName, ourWeaponName, sideName, titleOf, weaponName } from './names.ts';

test.each(Object.keys(FIGHTS))('the catalogue has every name of the fight %s', (scenario) => {
  const { state } = new Arena({ scenario, monsters: true, retinue: true, warriors: 1 });
  expect(tryWords(titleOf(state))).toBe(state.title);
  for (const side of state.sides) expect(tryWords(sideName(state, side))?.toLowerCase()).toBe(side);
  for (const figure of state.figures) {
    expect(nameOf(state, figure)).toHaveProperty('id');
    expect(tryWords(nameOf(state, figure))).toBe(figure.name);
    expect(tryWords(gearOf(state, figure)), figure.id).toBeDefined();
  }
});

test.each(Object.keys(FORMS))('the catalogue names a %s and its arms, in a user’s fight too', (form) => {
  const { state } = circle();
  const being = beingOf(state, state.figures[0], form, 0);
  expect(nameOf(state, being)).toEqual({ id: `classics.figure-${form}` });
  expect(words(nameOf(state, being))).toBe(being.name);
  expect(tryWords(gearOf(state, being))).toBeDefined();
});

test('the catalogue names every weapon, armour and action', () => {
  const weapons = Object.keys(WEAPONS).flatMap((id) => [id, stumpOf(id) ?? id]);
  const names = [
    ...weapons.map(ourWeaponName),
    ...Object.keys(ARMOURS).map(ourArmourName),
    ...FORSWORN.map(actionName),
  ];
  expect(names.filter((name) => tryWords(name) === undefined)).toEqual([]);
});

test('names from a user’s file stay text, even where we give the same', () => {
  const weapons = { fangs: { damage: '2d' } };
  const { state } = circle({ name: 'Wolf', weapon: 'fangs' }, {}, { scenario: { weapons } });
  expect(nameOf(state, state.figures[1])).toBe('Wolf');
  expect(weaponName(state, 'fangs')).toBe('fangs');
  expect(weaponName(state, 'dagger')).toEqual({ id: 'classics.weapon-dagger' });
});

test('an ending fits a side whose name is a plural', () => {
  const sides = { raiders: [man('Ulf', [1, 0], { weapon: 'broadsword' })], geats: [man('Orm', [0, 0])] };
  const outlasted = new Arena({ custom: { sides, goals: { geats: [{ survive: 1 }] } } }).endsTurn();
  expect(outlasted.outcome.reason).toBe('Geats held out to the end of turn 1.');
  const beaten = new Arena({ custom: { sides } }).acts('ulf', 'attack:orm', roll(8), 6, 6);
  expect(beaten.outcome.reason).toBe('Victory for Raiders, the last side standing.');
});

test('a fault puts no wrong article before a weapon', () => {
  const sides = { red: [man('Orm', [0, 0], { weapon: 'axe' })], blue: [man('Ulf', [1, 0])] };
  const [fault] = scenarioFile.checkContent({ sides, weapons: { axe: { damage: '2d', st: 15 } } }).faults;
  expect(words(fault.message)).toContain('The axe is too heavy: it needs ST 15, and Orm has 12.');
});

test('a refusal says who can disbelieve what', () => {
  expect(words(classics.whyNot(duel().turnOf('ragna').view(), 'disbelieve:ulf'))).toBe(
    'A figure can disbelieve only a foe’s being that it sees, after a move of at most 1 hex. A being cannot disbelieve.',
  );
});
