import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { roomAt, stepTo } from '../../board/bodies.ts';
import { enterHex } from '../../board/hazards.ts';
import type { Hex } from '../../board/hex.ts';
import { isHidden } from '../../board/hiding.ts';
import { chanceToMake, iqOf } from '../../combat/dexterity.ts';
import type { Fight } from '../../context.ts';
import type { Figure, Nature } from '../../figure.ts';
import { say } from '../../messages/index.ts';
import { foesOf } from '../../state.ts';
import { standOn } from '../../turn/movement.ts';
import { damageInWords, formName } from '../../words/names.ts';
import { beingOf, FORMS } from '../beings.ts';
import type { Casting, Chapter, Judge, Spell, SuccessfulCasting } from '../spell.ts';
import { CREATION_TURNS, EXPECTED_UPKEEP_TURNS, LASTING } from '../spell-parts.ts';

const planned = ({ state, caster, form, hexes }: Casting, at = sure(hexes[0])): Figure =>
  beingOf(state, caster, form, at);

/** A hidden caster takes no room, but the spell will show him. */
function hasRoom(hex: Hex, casting: Casting): boolean {
  const { state, caster } = casting;
  const field = isHidden(caster)
    ? { ...state, figures: [...state.figures, { ...caster, lastSeen: undefined }] }
    : state;
  return roomAt(field, { ...caster, size: FORMS[casting.form]?.size ?? 1 }, hex) !== undefined;
}

/** A lucky roll multiplies its ST. */
function conjure(fight: Fight, casting: SuccessfulCasting, nature: Nature): void {
  const { state, caster, form, origin, times } = casting;
  const being = planned(casting);
  const until = state.turn + (nature === 'real' ? LASTING : CREATION_TURNS) - 1;
  being.st *= times;
  being.being = { master: caster.index, form, secret: { nature, origin: { ...origin, freeUntil: state.turn }, until } };
  if (being.size === 1) standOn(state, being, being.at);
  else stepTo(state, being, being.at);
  state.figures.push(being);
  fight.table.tell?.({
    kind: 'appears',
    figure: being.id,
    master: caster.id,
    form,
    at: being.at,
    facing: being.facing,
  });
  enterHex(fight, being);
}

/** A fighter of this IQ sees through most false beings on their way to him. They keep only this share of their worth. */
const KEEN = { iq: 10, share: 0.25 };

/** A summoning that takes more of a wizard's ST than this leaves him too little to keep it up. */
const CHEAP_SUMMONING = 1 / 4;

/** A wizard is not counted as keen, since each roll to disbelieve costs him a spell. */
const isKeen = (foe: Figure): boolean => foe.spells.length === 0 && iqOf(foe) >= KEEN.iq;

const canSendARealOne = ({ spells, st }: Figure): boolean =>
  Object.entries(beings).some(
    ([id, { nature, cost }]) => nature === 'real' && Number(cost) <= CHEAP_SUMMONING * st && spells.includes(id),
  );

/** The turns for which a being of each nature is likely to fight. */
function worthAs(nature: Nature, judge: Judge, casting: Casting): number {
  const being = planned(casting);
  if (nature === 'real') return judge.ally(being, EXPECTED_UPKEEP_TURNS);
  const doubters = foesOf(casting.state, casting.caster).filter((foe) => !foe.being);
  const keenest = Math.max(0, ...doubters.map(iqOf));
  const turns = nature === 'image' ? 0 : EXPECTED_UPKEEP_TURNS * (1 - chanceToMake(keenest) / 2);
  const isSecondBest = doubters.every(isKeen) && canSendARealOne(casting.caster);
  return (isSecondBest ? KEEN.share : 1) * judge.ally(being, turns);
}

function maker(nature: Nature, makes: string[]): Omit<Spell, 'iq' | 'cost' | 'says'> {
  return {
    kind: 'creation',
    makes,
    nature,
    target: { hex: { suits: hasRoom } },
    effect: (fight, casting) => conjure(fight, casting, nature),
    worth: (judge, casting) => worthAs(nature, judge, casting),
  };
}

export function formInWords(form: string): Phrase {
  const { st, dx, iq, ma, weapon, hide = 0, size = 1 } = sure(FORMS[form]);
  return say('numbers-of-being', { st, dx, iq, ma, damage: damageInWords(weapon[1]), stops: hide, size });
}

const summon = (form: string, iq: number, cost: number): Spell => ({
  ...maker('real', [form]),
  iq,
  cost,
  upkeep: 1,
  says: say('says-summon', { being: formName(form), numbers: formInWords(form) }),
});

const SMALL = Object.keys(FORMS).filter((form) => !FORMS[form]?.size);
const LARGE = Object.keys(FORMS).filter((form) => FORMS[form]?.size);

export const beings: Chapter = {
  'summon-wolf': summon('wolf', 9, 2),
  'summon-myrmidon': summon('myrmidon', 10, 2),
  'summon-bear': summon('bear', 11, 4),
  'summon-gargoyle': summon('gargoyle', 13, 4),
  'summon-giant': summon('giant', 14, 4),
  'summon-small-dragon': summon('dragon', 15, 5),
  image: {
    ...maker('image', SMALL),
    iq: 8,
    cost: 1,
    says: say('says-image'),
  },
  '4-hex-image': { ...maker('image', LARGE), iq: 13, cost: 2, says: say('says-4-hex-image') },
  illusion: {
    ...maker('illusion', SMALL),
    iq: 11,
    cost: 2,
    says: say('says-illusion'),
  },
  '4-hex-illusion': { ...maker('illusion', LARGE), iq: 14, cost: 3, says: say('says-4-hex-illusion') },
};
