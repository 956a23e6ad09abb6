import { BOARDS } from '../board/boards.ts';
import { tumble } from '../combat/brawl.ts';
import { figureEvent, rollIq } from '../combat/dexterity.ts';
import { strike } from '../combat/injury.ts';
import {
  type Fight,
  type Figure,
  fights,
  figureAt,
  figureNamed,
  isDown,
  isOut,
  partsOf,
  type State,
  won,
} from '../state.ts';
import { type Classic, several } from './classic.ts';

const BEOWULF = { id: 'beowulf', name: 'Beowulf', look: 'hero', st: 14, dx: 14, iq: 12 };
const SLEEPERS = 12;
const SCARED_DX = 7;

export const monsterOf = (state: State): Figure => figureAt(state, SLEEPERS);
const sleepers = (state: State): Figure[] =>
  state.figures.filter((figure) => fights(figure) && figure.posture === 'asleep');

// Until now he has had a Geat's name and numbers, so that nothing in the state but `secret` tells him apart.
function reveal({ state }: Fight): void {
  Object.assign(figureAt(state, state.secret), BEOWULF, { posture: 'prone' });
  state.secret = -1;
}

function wake(fight: Fight): void {
  const { state, table } = fight;
  const die = state.turn < 5 ? table.roll(6, { name: 'the Geats’ waking' }) : 0;
  if (die > state.turn) {
    table.tell?.({ kind: 'sleep', die, text: `The Geats sleep on (a ${die}).` });
    return;
  }
  table.tell?.({ kind: 'waking', reveals: true, text: `The Geats wake${die ? ` (a ${die})` : ''}!` });
  if (state.secret >= 0) reveal(fight);
  for (const geat of sleepers(state)) {
    geat.posture = 'prone';
    if (rollIq(fight, geat, 'for courage')) continue;
    geat.flight = 'door';
    table.tell?.(figureEvent(geat, 'panic', `${geat.name} panics.`));
  }
}

/** Whether Grendel's first attack on Beowulf would still spring the ambush. */
export const liesInWait = ({ marks }: State): boolean => !marks.ambushed && !marks.struckFirst;

function ambush(fight: Fight, monster: Figure, hero: Figure): void {
  const isHidden = fight.state.secret >= 0;
  const who = isHidden ? 'It is Beowulf, wide awake, and he' : 'The hero was waiting for this, and';
  const text = `Grendel reaches for ${hero.name} and misses. ${who} has the monster by the wrist!`;
  fight.table.tell?.(figureEvent(hero, 'ambush', text, { reveals: true }));
  if (isHidden) reveal(fight);
  fight.state.marks.ambushed = 1;
  hero.turn.acted = true;
  tumble(fight, monster, hero);
  strike(fight, {
    attacker: hero,
    target: monster,
    mode: 'attack',
    weapon: null,
    roll: 0,
    adjDx: hero.dx,
    times: [3, 'tripled: ambush'],
  });
}

export const grendel: Classic = {
  title: 'Beowulf and Grendel',
  goal: 'Beowulf wins if Grendel dies or flees. Grendel wins if Beowulf falls.',
  scenario: () => ({
    board: 'melee',
    place: 'hall',
    sides: {
      beowulf: several(SLEEPERS, { name: 'Geat', st: 12, dx: 12, iq: 8 }),
      grendel: [{ name: 'Grendel', st: 30, dx: 9, iq: 8, size: 3 }],
    },
  }),
  secretHolder: 'beowulf',
  guesses: (state) =>
    state.figures.some(({ id }) => id === 'beowulf') ? [] : sleepers(state).map(({ index }) => index),
  setUp({ state, table }) {
    const { edge, entrances } = BOARDS[state.board];
    const benches = edge.filter((hex) => !entrances.flat().includes(hex));
    for (const geat of state.figures.slice(0, SLEEPERS))
      Object.assign(geat, { at: table.draw(benches), posture: 'asleep' });
    state.secret = table.draw(sleepers(state).map(({ index }) => index));
    monsterOf(state).status = 'entering';
  },
  turnStarts({ state }) {
    if (state.marks.ambushed) monsterOf(state).dx = SCARED_DX;
  },
  turnEnds(fight) {
    if (sleepers(fight.state).length > 0) wake(fight);
  },
  // A grapple is an attack too, whether or not it takes hold.
  acts(fight, figure, move) {
    const [verb, subject] = partsOf(move);
    if (verb !== 'attack' && verb !== 'grapple') return false;
    const { state } = fight;
    if (figure.id === 'beowulf' && liesInWait(state)) state.marks.struckFirst = 1;
    const target = figureNamed(state, subject);
    const springs = liesInWait(state) && (target.id === 'beowulf' || target.index === state.secret);
    if (springs) ambush(fight, figure, target);
    return springs;
  },
  striking(_, blow) {
    if (blow.target.posture === 'asleep') blow.times = [3, 'tripled: asleep'];
  },
  struck({ table }, { attacker, target }, hits) {
    if (attacker.id !== 'beowulf' || target.id !== 'grendel' || hits < 4 || isOut(target) || target.flight) return;
    const die = table.roll(6, { name: 'Grendel’s arm' });
    if (die <= 2) target.flight = 'door';
    table.tell?.(
      die <= 2
        ? figureEvent(
            target,
            'torn-arm',
            `A ${die}: Beowulf tears off Grendel’s arm! The monster thinks only of the door.`,
            {
              die,
            },
          )
        : figureEvent(target, 'arm-holds', `Grendel’s arm holds (a ${die}).`, { die }),
    );
  },
  outcome(state) {
    const monster = monsterOf(state);
    if (isOut(monster)) return won('beowulf', isDown(monster) ? 'Grendel is slain.' : 'Grendel has fled the hall.');
    return state.figures.some((figure) => isDown(figure) && figure.id === 'beowulf')
      ? won('grendel', 'Beowulf has fallen.')
      : undefined;
  },
  notes: (state) => [
    ...(sleepers(state).length > 0
      ? [state.turn < 5 ? `The Geats wake on ${state.turn} or less` : 'The Geats wake after this turn']
      : []),
    ...(state.secret >= 0 ? [`Beowulf lies hidden as ${figureAt(state, state.secret).name}`] : []),
    ...(liesInWait(state) && sleepers(state).length === 0 ? ['The ambush holds until Beowulf strikes first'] : []),
    ...(monsterOf(state).flight ? ['Grendel has lost his arm'] : []),
  ],
};
