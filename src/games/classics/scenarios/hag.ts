import { remove } from '../../../engine/lists.ts';
import { gapTo, isEngaged } from '../board/bodies.ts';
import { distance, type Hex, hexAt } from '../board/hex.ts';
import { figureEvent } from '../combat/dexterity.ts';
import { addEffect } from '../combat/effects.ts';
import { scale } from '../combat/injury.ts';
import { type Figure, fights, figureAt, isOut, LAST_TURN, type State, won } from '../state.ts';
import { ready } from '../turn/actions.ts';
import { mayStill } from '../turn/move-limits.ts';
import { type Classic, several } from './classic.ts';

const MAIL_ST = 15;
const WALL = [hexAt(1, -4), hexAt(2, -4), hexAt(3, -4)];
export const TAKE_DOWN = 'ready:wall-sword';

export const heroOf = (state: State): Figure => figureAt(state, 0);
export const hagOf = (state: State): Figure => figureAt(state, 1);
export const beset = (state: State): boolean =>
  state.figures.slice(2).some((monster) => fights(monster) && gapTo(monster, heroOf(state).at) <= 1);
const onTheWall = ({ weapon, at }: State['ground'][number]): boolean => weapon === 'wall-sword' && WALL.includes(at);
const hasSword = (state: State): boolean => heroOf(state).weapon !== null || !state.ground.every(onTheWall);
const swordAt = (state: State, hex: Hex): State['ground'][number] | undefined =>
  state.ground.find((item) => item.at === hex && onTheWall(item));

/** The hexes where Beowulf may take a sword down: none until his own is broken. */
export const swordsToTake = (state: State): Hex[] => (hasSword(state) ? [] : state.ground.map(({ at }) => at));

export const hag: Classic = {
  title: 'Beowulf and the hag',
  goal: 'Whoever of the two falls has lost. Only one of the three swords on the wall bites on the hag.',
  scenario: ({ monsters }) => ({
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
  }),
  setUp({ state }) {
    addEffect(state, hagOf(state), 'stone-flesh', 4, LAST_TURN + 1);
    for (const figure of state.figures)
      if (!state.marks.monsters || figure !== hagOf(state))
        Object.assign(figure, { at: heroOf(state).at, posture: 'brawling' });
    state.ground = WALL.map((at) => ({ weapon: 'wall-sword', at }));
    state.marks.untried = WALL.length;
    if (state.marks.monsters) state.marks.mail = MAIL_ST;
  },
  mayEnd:
    ({ state }, figure) =>
    (hex) =>
      figure !== hagOf(state) || !beset(state) || distance(hex, heroOf(state).at) > 1,
  mayAttack: ({ state }, attacker) => attacker !== hagOf(state) || !beset(state),
  keepsWeapon: (figure) => figure.id === 'beowulf',
  mayPickUp: (item) => !onTheWall(item),
  actions({ state }, figure, usual) {
    const isAtASword =
      figure === heroOf(state) && figure.posture === 'standing' && swordsToTake(state).includes(figure.at);
    return isAtASword && mayStill(figure, 'ready', isEngaged(state, figure)) ? [...usual, TAKE_DOWN] : usual;
  },
  acts(fight, figure, move) {
    if (move !== TAKE_DOWN) return false;
    remove(fight.state.ground, swordAt(fight.state, figure.at));
    ready(fight, figure, 'wall-sword', 'takes down');
    return true;
  },
  striking({ state, table }, blow) {
    const { attacker, target } = blow;
    if (target !== hagOf(state) || attacker !== heroOf(state) || !blow.weapon) return;
    // Which sword is the magic one is drawn only now, so that no state holds the answer.
    const untried = state.marks.untried ?? 0;
    if (blow.weapon === 'wall-sword' && untried > 0) {
      const magic = table.draw(WALL.slice(0, untried)) === WALL[0];
      state.marks.untried = magic ? 0 : untried - 1;
      if (magic) {
        attacker.weapon = 'magic-sword';
        table.tell?.(
          figureEvent(
            attacker,
            'magic-sword',
            'The blade blazes: this is the magic sword, and stone flesh is nothing to it.',
          ),
        );
      }
    }
    blow.magic = attacker.weapon === 'magic-sword';
    if (blow.magic) return;
    scale(
      blow,
      (amount) => Math.floor((amount * blow.times[0]) / 2),
      `${blow.times[0] > 1 ? `${blow.times[1]}, then ` : ''}halved: shattered`,
    );
    blow.times = [1, ''];
    attacker.weapon = null;
    table.tell?.(figureEvent(attacker, 'shatter', 'The sword shatters on the hag.'));
  },
  struck({ state, table }, { target }, _, absorbed) {
    if (target !== heroOf(state) || !state.marks.mail || absorbed === 0) return;
    state.marks.mail = Math.max(0, state.marks.mail - absorbed);
    if (state.marks.mail === 0) target.armour = 'none';
    table.tell?.(
      figureEvent(
        target,
        'mail',
        state.marks.mail === 0
          ? 'Beowulf’s mail falls away in shreds.'
          : `The mail is torn: its ST is ${state.marks.mail}.`,
      ),
    );
  },
  outcome: (state) =>
    isOut(hagOf(state))
      ? won('beowulf', 'The hag is slain.')
      : isOut(heroOf(state))
        ? won('hag', 'Beowulf has fallen.')
        : undefined,
  notes: (state) => [
    `Swords on the wall: ${state.ground.filter(onTheWall).length}`,
    ...(swordsToTake(state).length > 0 ? ['Beowulf may ready one on its hex'] : []),
    ...(state.marks.monsters ? [`Mail: ST ${state.marks.mail}`] : []),
  ],
};
