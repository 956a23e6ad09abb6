import { expect, test } from 'vitest';
import { Arena, duel, roll } from '../../../../test/support/games/arena.ts';
import { circle, man } from '../../../../test/support/games/wizards.ts';
import { tryWords, words } from '../../../engine/language/words.ts';
import { createBot, createMatch } from '../../../index.ts';
import { reasonFor } from '../bot/advice.ts';
import { ARMOURS, stumpOf, WEAPONS } from '../combat/arms.ts';
import { FORSWORN } from '../file/format.ts';
import { scenarioFile } from '../file/index.ts';
import { classics } from '../index.ts';
import { beingOf, FORMS } from '../magic/beings.ts';
import { parseMove } from '../notation.ts';
import { FIGHTS } from '../scenarios/index.ts';
import { gearOf } from './figures.ts';
import { notesOnRules } from './goals.ts';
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

test('a power of the Iliad says its chance and its effect', () => {
  const fight = new Arena({ scenario: 'iliad' }).put('hector', [0, 0], 0).put('achilles', [1, 0], 0).turnOf('hector');
  const says = (move) => words(classics.describe(classics.view(fight.state, 'hector'), move));
  expect(says('shadow')).toBe('Call Apollo’s shadow (84%: all in it at −6, so Hector’s blow 95% → 38%)');
  expect(says('war-cry:hector')).toBe('Shout the war cry (16%: the foe may only defend, at −2 DX)');
  expect(says('aid:hector')).toBe('Ask Apollo for aid (84%: +3 DX for 2 turns)');
});

test.each(['cyclops', 'labyrinth', 'singers', 'hag'])(
  'no words of %s name a coordinate or a compass point',
  (scenario) => {
    const [match, bot] = [
      createMatch('classics', { options: { scenario }, seed: 2 }),
      createBot('classics', 'casual', { seed: 2 }),
    ];
    const said = new Set();
    for (let played = 0; played < 60 && !match.outcome; played++) {
      const [seat] = match.toMove;
      const [view, moves] = [match.view(seat), match.moves(seat)];
      const move = bot.choose(view, moves);
      const phrases = [classics.prompt(view), reasonFor(view, parseMove(move)), ...notesOnRules(view)];
      for (const one of [move, ...moves.slice(-8)]) phrases.push(classics.describe(view, one));
      for (const phrase of phrases) said.add(words(phrase));
      match.play(seat, move);
    }
    const texts = [...said, ...match.log().map(({ text }) => text)];
    expect(texts.filter((text) => /\d,-?\d|\b(north|south|east|west)\b/.test(text))).toEqual([]);
  },
);

test('the last turn in the cave is named as the cause of the loss', () => {
  const fight = new Arena({ scenario: 'cyclops' });
  fight.state.turn = 100;
  expect(fight.endsTurn().outcome.reason).toBe('Time has run out: turn 100 was the last.');
});
