// The rules of a legend's own foes, things and figures, in words.
import { listed } from '../../../../engine/words.ts';
import { CREATURES } from '../../base/board/creatures.ts';
import { TOWER } from '../../base/board/graph.ts';
import { ITEMS } from '../../base/items/item-rules.ts';
import { amountWords } from '../amounts.ts';
import type { FigureEntry, FoeEntry, ThingEntry } from '../file/format.ts';
import { diceOf, isOrdinary } from '../rules/foe-facts.ts';

const present = (...sentences: (string | false | 0 | undefined)[]): string[] =>
  sentences.filter((one): one is string => Boolean(one));

function strengthWords({ strength, perHero, perAttacker, mirrors, like }: FoeEntry, heroes?: number): string {
  const terms = present(
    strength !== undefined && amountWords(strength, heroes),
    perHero && `${perHero} for each hero`,
    perAttacker && `${perAttacker} for each hero who begins the battle`,
    mirrors && 'that of its attackers',
  );
  return terms.join(', plus ') || `${like ? CREATURES[like].strength : 0}`;
}

function diceWords(foe: FoeEntry): string {
  const { colour, fresh, wounded } = diceOf(foe);
  if (fresh === 0) return 'It rolls no dice.';
  const fewer = wounded < fresh ? `, or ${wounded} below 7 willpower` : '';
  return fresh === 1 ? `It rolls 1 ${colour} die.` : `It rolls ${fresh} ${colour} dice${fewer}; equal dice add up.`;
}

export function wayWords({ way, moves, hour, like, still }: FoeEntry, heroes?: number): string {
  if (like && !still) return `It marches as a ${CREATURES[like].name} does. In the castle, it loses you the legend.`;
  if (!way) return 'It stays where it is.';
  const clock = moves === 'letter' ? 'Whenever the narrator moves' : 'At each sunrise';
  const when = hour ? `Whenever a time marker reaches hour ${amountWords(hour, heroes)}` : clock;
  if (way === 'arrows') return `${when}, it follows its arrow. In the castle, it loses you the legend.`;
  return `${when}, it goes to the next of ${listed(way)}. On ${way.at(-1)}, it loses you the legend.`;
}

function numbersWords(foe: FoeEntry, heroes?: number): string[] {
  const { like, willpower = like && CREATURES[like].willpower, reward } = foe;
  if (like && isOrdinary(foe)) return [`It fights as any ${CREATURES[like].name}, and its fall counts as one’s.`];
  return [
    `Strength ${strengthWords(foe, heroes)}. Willpower ${amountWords(willpower ?? 1, heroes)}.`,
    diceWords(foe),
    `Its fall brings ${reward ? `a reward of ${amountWords(reward, heroes)}` : 'no reward'}, and does not move the narrator.`,
  ];
}

export const foeRules = (foe: FoeEntry, heroes?: number): string[] =>
  present(
    ...numbersWords(foe, heroes),
    wayWords(foe, heroes),
    foe.sameDay && 'All must fall on one day, or the legend is lost.',
  );

export const thingRules = ({ like = 'parchment', heavy, slow, frail, opens }: ThingEntry): string[] =>
  present(
    ITEMS[like].slot === 'small' ? 'It takes a small slot.' : 'It takes no slot.',
    like === 'farmer' && 'It is picked up and left in passing.',
    like === 'gem' && 'Left lying, it draws a marching creature from next door, and is then lost.',
    heavy && 'No falcon carries it.',
    slow && 'Each step with it takes two hours.',
    frail && 'With a creature on its space and no hero, the legend is lost.',
    opens && `Its bearer can step between ${opens.from} and ${opens.to}.`,
    opens?.to === TOWER && 'Anybody can leave the tower.',
  );

export const figureRules = ({ helps, moves }: FigureEntry, heroes?: number): string[] =>
  present(
    helps && `A battle on the same space gains ${amountWords(helps, heroes)}.`,
    moves ? `For an hour, any hero can move this figure up to ${moves} spaces.` : 'This figure stays put.',
  );
