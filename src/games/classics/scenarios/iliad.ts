import { BOARDS } from '../board/boards.ts';
import { chanceToMake, figureEvent, iqOf, rollIq } from '../combat/dexterity.ts';
import { addEffect } from '../combat/effects.ts';
import type { FigureEntry } from '../file/format.ts';
import {
  type Fight,
  type Figure,
  fights,
  figureNamed,
  foesOf,
  isOut,
  type Mode,
  PHASES,
  type Power,
  phaseOf,
  type State,
  won,
} from '../state.ts';
import { actionsOf } from '../turn/actions.ts';
import { type Classic, several } from './classic.ts';

const HEROES = ['achilles', 'hector'] as const;
type Hero = (typeof HEROES)[number];

const ARMS: Partial<FigureEntry> = {
  look: 'hoplite',
  iq: 13,
  weapon: 'spear',
  carries: ['spear', 'dagger'],
  shield: 'large',
};
const WARRIOR: FigureEntry = {
  name: '',
  st: 12,
  dx: 12,
  iq: 8,
  weapon: 'spear',
  carries: ['dagger'],
  armour: 'chainmail',
  shield: 'large',
};
const SHADOWS = 2;

export const isHero = ({ id }: Figure): boolean => id === 'achilles' || id === 'hector';

/** True the first time only. */
function once({ marks }: State, mark: string): boolean {
  if (marks[mark]) return false;
  marks[mark] = 1;
  return true;
}

const hasBreath = ({ marks }: State, target: Figure, mode: Mode): boolean =>
  target.id === 'achilles' && mode === 'throw' && !marks.breath;

const aid = (seat: Hero, god: string): Power => ({
  move: `aid:${seat}`,
  label: `Ask ${god} for aid: +3 DX for two turns`,
  seat,
  timing: 'offered',
  open: ({ state }) => !state.marks[`aid:${seat}`],
  use(fight) {
    const hero = figureNamed(fight.state, seat);
    once(fight.state, `aid:${seat}`);
    if (!rollIq(fight, hero, `for ${god}’s aid`)) return;
    addEffect(fight.state, hero, 'aid', 3, 2);
    fight.table.tell?.(figureEvent(hero, 'aid', `${god} guides the hand of ${hero.name}.`));
  },
});

const warCry = (seat: Hero, dread: number): Power => ({
  move: `war-cry:${seat}`,
  label: 'Shout the war cry',
  seat,
  timing: 'own-decision',
  open: ({ state }) => !state.marks[`war-cry:${seat}`],
  use(fight) {
    const { state, table } = fight;
    const hero = figureNamed(state, seat);
    once(state, `war-cry:${seat}`);
    table.tell?.(figureEvent(hero, 'war-cry', `${hero.name} shouts his war cry.`));
    for (const foe of foesOf(state, hero)) {
      if (rollIq(fight, foe, 'for courage')) continue;
      const panics = state.marks.panic && !isHero(foe);
      if (panics) foe.flight = table.roll(6, { name: `the way that ${foe.name} runs` }) - 1;
      else {
        addEffect(state, foe, 'cowed', dread, 1);
        foe.turn.shock += dread;
      }
      table.tell?.(
        figureEvent(foe, panics ? 'panic' : 'cowed', `${foe.name} ${panics ? 'panics' : 'is frozen for this turn'}.`),
      );
    }
  },
});

function darken({ state, table }: Fight, how: string): void {
  const hector = figureNamed(state, 'hector');
  state.marks.shadows = (state.marks.shadows ?? 0) + 1;
  state.shadows.push({ at: hector.at, until: state.turn + 1 });
  table.tell?.(figureEvent(hector, 'shadow', `Apollo ${how} Hector in shadow.`));
}

const hasJustCalled = (state: State): boolean =>
  state.marks.called === state.turn && state.marks.calledInPhase === PHASES.indexOf(phaseOf(state));

const shadow: Power = {
  move: 'shadow',
  label: 'Call Apollo’s shadow',
  seat: 'hector',
  timing: 'any-time',
  // Ours: one try in each phase of a turn, since a failed roll costs nothing.
  open: ({ state }) => (state.marks.shadows ?? 0) < SHADOWS && !hasJustCalled(state),
  use(fight) {
    fight.state.marks.called = fight.state.turn;
    fight.state.marks.calledInPhase = PHASES.indexOf(phaseOf(fight.state));
    if (rollIq(fight, figureNamed(fight.state, 'hector'), 'for Apollo’s shadow')) darken(fight, 'wraps');
  },
};

export const iliad: Classic = {
  title: 'Achilles and Hector',
  goal: 'The side whose hero falls has lost, whoever strikes the blow.',
  scenario: ({ warriors }) => ({
    board: 'wizard',
    place: 'plain',
    sides: {
      achilles: [
        { ...ARMS, name: 'Achilles', st: 16, dx: 13, ma: 10, armour: 'divine-plate' },
        ...several(warriors, { ...WARRIOR, name: 'Greek' }),
      ],
      hector: [
        { ...ARMS, name: 'Hector', st: 14, dx: 12, ma: 12, armour: 'fitted-bronze' },
        ...several(warriors, { ...WARRIOR, name: 'Trojan' }),
      ],
    },
  }),
  powers: [aid('achilles', 'Athena'), aid('hector', 'Apollo'), warCry('achilles', 3), warCry('hector', 2), shadow],
  throwStep: (weapon) => (weapon === 'spear' ? 2 : 1),
  movementEnds(fight) {
    for (const id of HEROES) {
      const hero = figureNamed(fight.state, id);
      if (actionsOf(fight, hero).some((move) => /^(attack|throw|grapple|disengage)/.test(move)))
        fight.state.agenda.push({ kind: 'offer', figure: hero.index, move: `aid:${id}` });
    }
  },
  attacked(fight, attacker, target) {
    if (
      !fight.state.marks.dread ||
      !isHero(attacker) ||
      isHero(target) ||
      target.flight !== null ||
      rollIq(fight, target, 'for courage')
    )
      return false;
    target.flight = 'edge';
    fight.table.tell?.(figureEvent(target, 'dread', `${target.name} turns tail before ${attacker.name}.`));
    return false;
  },
  turnsAside(fight, target, mode) {
    if (!hasBreath(fight.state, target, mode)) return false;
    once(fight.state, 'breath');
    if (!rollIq(fight, target, 'for Athena’s breath')) return false;
    fight.table.tell?.(figureEvent(target, 'breath', 'Athena blows the weapon aside.'));
    return true;
  },
  chanceToTurnAside: (state, target, mode) => (hasBreath(state, target, mode) ? chanceToMake(iqOf(target)) : 0),
  returns(fight, thrower, weapon) {
    if (
      thrower.id !== 'achilles' ||
      weapon !== 'spear' ||
      !once(fight.state, 'spear') ||
      !rollIq(fight, thrower, 'for the spear’s return')
    )
      return false;
    fight.table.tell?.(figureEvent(thrower, 'returned', 'Athena puts the spear back in his hand.'));
    return true;
  },
  struck(fight, { target }, hits) {
    const { taken } = target.turn;
    if (
      target.id === 'hector' &&
      fights(target) &&
      taken >= 5 &&
      taken - hits < 5 &&
      (fight.state.marks.shadows ?? 0) < SHADOWS
    )
      darken(fight, 'sees the wound, and wraps');
  },
  mayBeDrivenOff: ({ state }, figure) =>
    !isHero(figure) && figure.turn.taken >= 5 && BOARDS[state.board].edge.includes(figure.at),
  outcome(state) {
    if (isOut(figureNamed(state, 'hector'))) return won('achilles', 'Hector has fallen.');
    return isOut(figureNamed(state, 'achilles')) ? won('hector', 'Achilles has fallen.') : undefined;
  },
  notes({ marks }) {
    const left = (gifts: Record<string, string>): string[] =>
      Object.entries(gifts).flatMap(([mark, name]) => (marks[mark] ? [] : name));
    const shadows = SHADOWS - (marks.shadows ?? 0);
    return [
      `Achilles has left: ${left({ 'aid:achilles': 'aid', breath: 'Athena’s breath', spear: 'the spear’s return', 'war-cry:achilles': 'war cry' }).join(', ') || 'nothing'}`,
      `Hector has left: ${[...left({ 'aid:hector': 'aid', 'war-cry:hector': 'war cry' }), ...(shadows ? [`shadow ×${shadows}`] : [])].join(', ') || 'nothing'}`,
    ];
  },
};
