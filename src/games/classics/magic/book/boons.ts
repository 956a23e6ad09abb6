import { sure } from '../../../../engine/errors.ts';
import { total } from '../../../../engine/lists.ts';
import { roomAt, stepTo } from '../../board/bodies.ts';
import { enterHex, hiddenFoeOn } from '../../board/hazards.ts';
import { megahexesBetween } from '../../board/hex.ts';
import { hide, UNSEEN } from '../../board/hiding.ts';
import { figureEvent } from '../../combat/dexterity.ts';
import { takeOut, untangle } from '../../combat/injury.ts';
import { lendStrength } from '../../combat/strength.ts';
import type { Fight } from '../../context.ts';
import { type Effect, effectOn } from '../../figure.ts';
import { foesOf } from '../../state.ts';
import { standOn } from '../../turn/movement.ts';
import type { Chapter, Spell, SuccessfulCasting } from '../spell.ts';
import { EXPECTED_UPKEEP_TURNS, enchant, MOST_ST, prolong, targetOf } from '../spell-parts.ts';

/** A thrown spell on a friend, kept up at 1 ST a turn. */
const ward = (iq: number, cost: number, kind: Effect['kind'], amount: number, says: string): Spell => ({
  iq,
  kind: 'thrown',
  cost,
  upkeep: 1,
  target: { figure: { side: 'friend' } },
  says,
  effect: (_, casting) => enchant(casting, targetOf(casting), kind, amount),
  worth: (judge, casting) => judge.effect(targetOf(casting), kind, amount, EXPECTED_UPKEEP_TURNS),
});

const AIDS: Record<string, Effect['kind']> = { dx: 'aid', st: 'strong', iq: 'clever' };

function teleport(fight: Fight, { state, caster, hexes }: SuccessfulCasting): void {
  const [from, to] = [caster.at, sure(hexes[0])];
  if (caster.posture === 'brawling') caster.posture = 'standing';
  if (caster.size === 1) standOn(state, caster, to);
  else stepTo(state, caster, to);
  untangle(fight, from);
  if (hiddenFoeOn(state, to, caster.side))
    takeOut(fight, caster, 'dead', 'comes out where another stands, and is dead');
  else enterHex(fight, caster);
}

export const boons: Chapter = {
  blur: ward(8, 1, 'blurred', 4, '−4 to hit the subject.'),
  'stone-flesh': ward(13, 2, 'stone-flesh', 4, 'Stops 4 hits of each attack, on top of armour.'),
  'iron-flesh': ward(
    15,
    3,
    'stone-flesh',
    6,
    'Stops 6 hits of each attack, on top of armour. Stone Flesh adds nothing to it.',
  ),
  'reverse-missiles': {
    ...ward(11, 2, 'reversing', 0, 'A missile or missile spell that would hit the subject hits its sender.'),
    worth: (judge, casting) => EXPECTED_UPKEEP_TURNS * judge.missilesAt(targetOf(casting)),
  },
  'mage-sight': {
    ...ward(12, 2, 'keen-sighted', 0, 'The subject sees through blur, shadow and invisibility.'),
    worth(judge, casting) {
      const veiled = foesOf(casting.state, casting.caster).filter((foe) => effectOn(foe, 'invisible'));
      return judge.effect(targetOf(casting), 'keen-sighted', 0, EXPECTED_UPKEEP_TURNS) + total(veiled, judge.fall) / 10;
    },
  },
  'spell-shield': ward(14, 3, 'spell-shield', 0, 'No new thrown, missile or special spell affects the subject.'),
  invisibility: {
    ...ward(12, 3, 'invisible', UNSEEN, `−${UNSEEN} to hit the subject, who moves unseen.`),
    hides: true,
    effect(fight, casting) {
      enchant(casting, targetOf(casting), 'invisible', UNSEEN);
      hide(fight, targetOf(casting));
    },
  },
  aid: {
    iq: 9,
    kind: 'thrown',
    cost: { upTo: MOST_ST },
    target: { figure: { side: 'friend' } },
    forms: () => Object.keys(AIDS),
    usual: { st: 2, form: 'dx' },
    says: '+1 DX, ST or IQ for each ST, for 2 turns.',
    effect(_, casting) {
      enchant(casting, targetOf(casting), sure(AIDS[casting.form]), casting.st, 2);
      if (casting.form === 'st') lendStrength(targetOf(casting), casting.st);
    },
    worth: (judge, casting) => (casting.form === 'dx' ? judge.effect(targetOf(casting), 'aid', casting.st, 1) : 0),
  },
  'speed-movement': {
    iq: 10,
    kind: 'thrown',
    cost: 2,
    target: { figure: { side: 'friend' } },
    says: 'Double MA for 4 turns. A second casting adds its time.',
    effect: (_, casting) => prolong(casting, targetOf(casting), 'pace', 2, 4),
    worth: (judge, casting) => (targetOf(casting).spells.length > 0 ? 0 : judge.delay(targetOf(casting), -0.5)),
  },
  staff: {
    iq: 8,
    kind: 'special',
    cost: 5,
    target: {},
    weapon: 'staff',
    isOpen: ({ caster }) => caster.weapon === null && caster.posture !== 'brawling',
    says: 'A weapon that does 1d. A wizard who knows this spell starts the fight with a staff, at no cost.',
    effect(fight, { caster }) {
      caster.weapon = 'staff';
      fight.table.tell?.(figureEvent(caster, 'ready', `${caster.name} holds a new staff.`));
    },
    worth: (judge, { caster }) => judge.change(caster, { weapon: 'staff' }, EXPECTED_UPKEEP_TURNS),
  },
  teleport: {
    iq: 15,
    kind: 'special',
    cost: {
      words: '1 a megahex',
      of: ({ caster, hexes: [to = caster.at] }) => Math.max(1, megahexesBetween(caster.at, to)),
    },
    target: {
      hex: { suits: (hex, { state, caster }) => hex !== caster.at && roomAt(state, caster, hex) !== undefined },
    },
    isOpen: ({ caster }) => !effectOn(caster, 'spell-shield'),
    says: 'The caster goes to any free hex. If a hidden foe stands there, the caster dies.',
    effect: teleport,
    worth: (judge, { hexes }) => judge.refuge(sure(hexes[0])),
  },
};
