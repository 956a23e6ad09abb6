import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { total } from '../../../../engine/lists.ts';
import { placeOf, roomAt, stepTo } from '../../board/bodies.ts';
import { enterHex, hiddenFoeOn } from '../../board/hazards.ts';
import { megahexesBetween } from '../../board/hex.ts';
import { hide, UNSEEN } from '../../board/hiding.ts';
import { WEAPONS } from '../../combat/arms.ts';
import { takeOut, untangle } from '../../combat/injury.ts';
import { lendStrength } from '../../combat/strength.ts';
import type { Fight } from '../../context.ts';
import { type Effect, effectOn } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import { foesOf } from '../../state.ts';
import { standOn } from '../../turn/movement.ts';
import { damageInWords } from '../../words/names.ts';
import type { Chapter, Spell, SuccessfulCasting } from '../spell.ts';
import { EXPECTED_UPKEEP_TURNS, enchant, MOST_ST, prolong, targetOf } from '../spell-parts.ts';

/** A thrown spell on a friend, kept up at 1 ST a turn. */
const ward = (iq: number, cost: number, kind: Effect['kind'], amount: number, says: Phrase): Spell => ({
  iq,
  kind: 'thrown',
  cost,
  upkeep: 1,
  target: { figure: { side: 'friend' } },
  says,
  effect: (_, casting) => enchant(casting, targetOf(casting), kind, amount),
  worth: (judge, casting) => judge.effect(targetOf(casting), kind, amount, EXPECTED_UPKEEP_TURNS),
});

const [BLUR_DX, STONE_STOPS, IRON_STOPS] = [4, 4, 6];
const [AID_TURNS, SPEED_TURNS] = [2, 4];

const AIDS: Record<string, Effect['kind']> = { dx: 'aid', st: 'strong', iq: 'clever' };

function teleport(fight: Fight, { state, caster, hexes }: SuccessfulCasting): void {
  const [from, to] = [caster.at, sure(hexes[0])];
  if (caster.posture === 'brawling') caster.posture = 'standing';
  if (caster.size === 1) standOn(state, caster, to);
  else stepTo(state, caster, to);
  fight.table.tell?.({ kind: 'teleports', figure: caster.id, from, ...placeOf(caster) });
  untangle(fight, from);
  if (hiddenFoeOn(state, to, caster.side)) takeOut(fight, caster, 'dead', 'teleport');
  else enterHex(fight, caster);
}

export const boons: Chapter = {
  blur: ward(8, 1, 'blurred', BLUR_DX, say('says-blur', { dx: -BLUR_DX })),
  'stone-flesh': ward(13, 2, 'stone-flesh', STONE_STOPS, say('says-stone-flesh', { hits: STONE_STOPS })),
  'iron-flesh': ward(15, 3, 'stone-flesh', IRON_STOPS, say('says-iron-flesh', { hits: IRON_STOPS })),
  'reverse-missiles': {
    ...ward(11, 2, 'reversing', 0, say('says-reverse-missiles')),
    worth: (judge, casting) => EXPECTED_UPKEEP_TURNS * judge.missilesAt(targetOf(casting)),
  },
  'mage-sight': {
    ...ward(12, 2, 'keen-sighted', 0, say('says-mage-sight')),
    worth(judge, casting) {
      const veiled = foesOf(casting.state, casting.caster).filter((foe) => effectOn(foe, 'invisible'));
      return judge.effect(targetOf(casting), 'keen-sighted', 0, EXPECTED_UPKEEP_TURNS) + total(veiled, judge.fall) / 10;
    },
  },
  'spell-shield': ward(14, 3, 'spell-shield', 0, say('says-spell-shield')),
  invisibility: {
    ...ward(12, 3, 'invisible', UNSEEN, say('says-invisibility', { dx: -UNSEEN })),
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
    says: say('says-aid', { turns: AID_TURNS }),
    effect(fight, casting) {
      enchant(casting, targetOf(casting), sure(AIDS[casting.form]), casting.st, AID_TURNS);
      if (casting.form === 'st') lendStrength(fight, targetOf(casting), casting.st);
    },
    worth: (judge, casting) => (casting.form === 'dx' ? judge.effect(targetOf(casting), 'aid', casting.st, 1) : 0),
  },
  'speed-movement': {
    iq: 10,
    kind: 'thrown',
    cost: 2,
    target: { figure: { side: 'friend' } },
    says: say('says-speed-movement', { turns: SPEED_TURNS }),
    effect: (_, casting) => prolong(casting, targetOf(casting), 'pace', 2, SPEED_TURNS),
    worth: (judge, casting) => (targetOf(casting).spells.length > 0 ? 0 : judge.delay(targetOf(casting), -0.5)),
  },
  staff: {
    iq: 8,
    kind: 'special',
    cost: 5,
    target: {},
    weapon: 'staff',
    isOpen: ({ caster }) => caster.weapon === null && caster.posture !== 'brawling',
    says: say('says-staff', { damage: damageInWords(WEAPONS.staff.damage) }),
    effect(fight, { caster }) {
      caster.weapon = 'staff';
      fight.table.tell?.({ kind: 'ready', figure: caster.id, weapon: 'staff', source: 'spell' });
    },
    worth: (judge, { caster }) => judge.change(caster, { weapon: 'staff' }, EXPECTED_UPKEEP_TURNS),
  },
  teleport: {
    iq: 15,
    kind: 'special',
    cost: {
      words: say('cost-by-megahex'),
      of: ({ caster, hexes: [to = caster.at] }) => Math.max(1, megahexesBetween(caster.at, to)),
    },
    target: {
      hex: { suits: (hex, { state, caster }) => hex !== caster.at && roomAt(state, caster, hex) !== undefined },
    },
    isOpen: ({ caster }) => !effectOn(caster, 'spell-shield'),
    says: say('says-teleport'),
    effect: teleport,
    worth: (judge, { hexes }) => judge.refuge(sure(hexes[0])),
  },
};
