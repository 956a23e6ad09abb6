// Beowulf is dragged into the hag's lair under the mere. His own sword is useless, but one on her wall is not.

import { remove } from '../../../engine/lists.ts';
import { gapTo, isEngaged } from '../board/bodies.ts';
import { distance, type Hex, hexAt } from '../board/hex.ts';
import { addEffect } from '../combat/effects.ts';
import { multiply, scale } from '../combat/injury.ts';
import { type Blow, type Fight, ruleState, type SpecialRule, updateRule } from '../context.ts';
import { type Figure, fights } from '../figure.ts';
import { say } from '../messages/index.ts';
import { figureAt, LAST_TURN, type LyingWeapon, type State } from '../state.ts';
import { ready } from '../turn/actions.ts';
import { mayStill } from '../turn/move-limits.ts';
import { type BuiltInFight, several } from './built-in.ts';

const WALL = [hexAt(1, -4), hexAt(2, -4), hexAt(3, -4)];

export const heroOf = (state: State): Figure => figureAt(state, 0);
export const hagOf = (state: State): Figure => figureAt(state, 1);

/** The fight begins hand-to-hand: with the monsters if there are any, and else with the hag. He keeps his sword. */
const draggedDown: SpecialRule = {
  id: 'draggedDown',
  setUp({ state }) {
    const monsters = state.figures.slice(2);
    for (const figure of [heroOf(state), ...(monsters.length > 0 ? monsters : [hagOf(state)])])
      Object.assign(figure, { at: heroOf(state).at, posture: 'brawling' });
  },
  keepsWeapon: ({ id }) => id === 'beowulf',
};

const stoneFlesh: SpecialRule<{ stops: number }> = {
  id: 'stoneFlesh',
  start: { stops: 4 },
  numbers: { subject: 'stoneFlesh', limits: { stops: [0, 20] } },
  setUp({ state }) {
    addEffect(state, hagOf(state), 'stone-flesh', ruleState(state, stoneFlesh).stops, LAST_TURN + 1);
  },
};

const isOnTheWall = ({ weapon, at }: LyingWeapon): boolean => weapon === 'wall-sword' && WALL.includes(at);

/** The hexes where Beowulf may take a sword down. There are none while he holds a sword, or could pick one up. */
export function swordsToTake(state: State): Hex[] {
  const hasASword = heroOf(state).weapon !== null || !state.ground.every(isOnTheWall);
  return hasASword ? [] : state.ground.map(({ at }) => at);
}

/** Which sword is the magic one is drawn only when one strikes, so that no state holds the answer. */
function tryWallSword({ state, table }: Fight, hero: Figure): void {
  const { untried } = ruleState(state, wallSwords);
  if (untried === 0) return;
  const isMagic = table.draw(WALL.slice(0, untried)) === WALL[0];
  updateRule(state, wallSwords, { untried: isMagic ? 0 : untried - 1 });
  if (!isMagic) return;
  hero.weapon = 'magic-sword';
  table.tell?.({ kind: 'magic-sword', figure: hero.id });
}

function shatter({ table }: Fight, blow: Blow): void {
  multiply(blow);
  scale(blow, (amount) => Math.floor(amount / 2), 'shattered');
  blow.attacker.weapon = null;
  table.tell?.({ kind: 'shatter', figure: blow.attacker.id });
}

/** Three swords hang on the wall, and one of them is magic. Any other sword shatters on the hag. */
export const wallSwords: SpecialRule<{ untried: number }> = {
  id: 'wallSwords',
  start: { untried: WALL.length },
  setUp({ state }) {
    state.ground = WALL.map((at) => ({ weapon: 'wall-sword', at }));
  },
  mayPickUp: (item) => !isOnTheWall(item),
  actions(state, figure, usual) {
    const isAtASword =
      figure === heroOf(state) && figure.posture === 'standing' && swordsToTake(state).includes(figure.at);
    return isAtASword && mayStill(figure, 'ready', isEngaged(state, figure)) ? [...usual, 'ready:wall-sword'] : usual;
  },
  acts(fight, figure, move) {
    if (move.verb !== 'ready' || move.weapon !== 'wall-sword') return false;
    const { ground } = fight.state;
    const sword = ground.find((item) => item.at === figure.at && isOnTheWall(item));
    remove(ground, sword);
    ready(fight, figure, 'wall-sword', 'wall');
    return true;
  },
  striking(fight, blow) {
    const { attacker, target, weapon } = blow;
    if (target !== hagOf(fight.state) || attacker !== heroOf(fight.state) || !weapon) return;
    if (weapon === 'wall-sword') tryWallSword(fight, attacker);
    blow.magic = attacker.weapon === 'magic-sword';
    if (!blow.magic) shatter(fight, blow);
  },
  notes(state) {
    const count = state.ground.filter(isOnTheWall).length;
    const { weapon } = heroOf(state);
    if (swordsToTake(state).length > 0) return [say('note-take-sword', { count })];
    if (weapon === 'magic-sword') return [say('note-magic-sword')];
    if (weapon === 'wall-sword') return [say('note-try-sword')];
    return [weapon ? say('note-own-sword') : say('note-swords', { count })];
  },
};

/** Whether a small monster is on Beowulf, or next to him. */
export const isBeset = (state: State): boolean =>
  state.figures.slice(2).some((monster) => fights(monster) && gapTo(monster, heroOf(state).at) <= 1);

const keepsOff = (state: State, figure: Figure): boolean => figure === hagOf(state) && isBeset(state);

/** The hag neither attacks nor comes close while her monsters are at him. */
const hagKeepsOff: SpecialRule = {
  id: 'hagKeepsOff',
  mayEnd: (state, figure) => (hex) => !keepsOff(state, figure) || distance(hex, heroOf(state).at) > 1,
  mayAttack: (state, attacker) => !keepsOff(state, attacker),
};

/** Beowulf's mail takes the hits that it stops, and falls away once its `st` is used up. */
export const shreddingMail: SpecialRule<{ st: number }> = {
  id: 'shreddingMail',
  start: { st: 15 },
  numbers: { subject: 'mail', limits: { st: [1, 100] } },
  struck({ state, table }, { target }, _, absorbed) {
    if (target !== heroOf(state) || absorbed === 0) return;
    const before = ruleState(state, shreddingMail).st;
    const st = Math.max(0, before - absorbed);
    updateRule(state, shreddingMail, { st });
    if (st === 0) target.armour = 'none';
    table.tell?.({ kind: 'mail', figure: target.id, lost: before - st, left: st });
  },
  notes: (state) => [say('note-mail', ruleState(state, shreddingMail))],
};

export const hag: BuiltInFight = {
  summary: say('how-to-win-hag'),
  scenario: ({ monsters }) => ({
    title: 'Beowulf and the hag',
    board: 'melee',
    place: 'mere',
    sides: {
      beowulf: [
        { name: 'Beowulf', look: 'hero', st: 14, dx: 14, iq: 12, ma: 10, weapon: 'broadsword', armour: 'chainmail' },
      ],
      hag: [
        { name: 'Hag', look: 'hag', st: 13, dx: 13, weapon: 'claws', at: [0, 0], facing: 3 },
        ...several(monsters ? 2 : 0, { name: 'Monster', look: 'beast', st: 6, dx: 12, ma: 6, weapon: 'small-claws' }),
      ],
    },
    rules: [draggedDown, stoneFlesh, wallSwords, ...(monsters ? [hagKeepsOff, shreddingMail] : [])],
    goals: {
      beowulf: [{ slay: ['Hag'] }],
      hag: [{ slay: ['Beowulf'] }],
    },
  }),
};
