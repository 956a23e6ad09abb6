// A round of battle as the table shows it, while it is fought and in its scene.

import type { Phrase } from '../../../../../engine/language/message.ts';
import { total } from '../../../../../engine/lists.ts';
import { eventOf, type LogEntry, sumsOf } from '../../../../../engine/match/log.ts';
import type { Term } from '../../../../../engine/sum.ts';
import { foeOf, RUBBLE } from '../../../../../games/andor/base/battle/foes.ts';
import { heroTerms, scored } from '../../../../../games/andor/base/battle/value.ts';
import type { BaseEvent, Clash, ScoredRoll } from '../../../../../games/andor/base/events.ts';
import type { Context } from '../../../../../games/andor/base/legend.ts';
import { say } from '../../../../../games/andor/base/messages/index.ts';
import type { Hero, Opponent } from '../../../../../games/andor/base/pieces.ts';
import { battleOf, heroOf, opponentOf } from '../../../../../games/andor/base/state.ts';
import { opponentName } from '../../../../../games/andor/base/words/names.ts';
import type { Look } from '../../../../parts/avatar.tsx';
import type { Health } from '../../../../stage/clash.tsx';
import painted from '../figures/figures.pictures.ts';
import { BEAST_COLOURS, BEASTS, itemPicture, VILLAIN_COLOUR } from '../pictures.ts';
import type { LegendTheme } from '../theme.ts';

type Willpower = Omit<Health, 'label'>;

export interface Fighter {
  /** As before the blow. */
  hero: Hero;
  roll: ScoredRoll | undefined;
  /** What the blow does to the hero's willpower. */
  change: number;
}

export interface Round {
  /** Boulders, and a wolf that is to be tamed, have no willpower. */
  foe: { name: Phrase; look: Look; willpower: Willpower | undefined; isOneRound: boolean };
  fighters: Fighter[];
  /** Once the foe has rolled. */
  foeRoll: Clash['foeRoll'] | undefined;
  terms: { heroes: Term[]; foe: Term[] };
  winner: 'heroes' | 'foe' | undefined;
}

function lookOf(context: Context, theme: LegendTheme, { creature, figure, foe, space }: Opponent): Look {
  if (creature) return { picture: BEASTS[creature], figure: painted[creature], colour: BEAST_COLOURS[creature] };
  // A figure's guard comes after the figure, and is the one that is fought.
  const piece = figure ? theme.figure(context, { id: figure, foe, space }).at(-1) : undefined;
  return { picture: piece?.picture ?? itemPicture({ kind: 'rubble' }), figure: piece?.figure, colour: VILLAIN_COLOUR };
}

export function foeIn(context: Context, theme: LegendTheme, foe: Opponent, willpower?: Willpower): Round['foe'] {
  const { oneRound, duel } = foeOf(context, foe);
  return {
    name: opponentName(context, foe),
    look: lookOf(context, theme, foe),
    willpower: foe.foe === RUBBLE || (oneRound && duel) ? undefined : willpower,
    isOneRound: oneRound === true,
  };
}

const placeOfLast = (log: readonly LogEntry[], kind: 'round-began' | 'clash', round?: number): number =>
  log.findLastIndex((one) => one.kind === kind && (round === undefined || one.round === round));

/**
 * The foe's willpower at the start of the log's last round, or of the last with this number. A token that is turned up
 * as the round begins has the true figure, as a Black Herald's parchment does.
 */
export function willpowerIn(log: readonly LogEntry[], round?: number): number | undefined {
  const start = placeOfLast(log, 'round-began', round);
  const [began, next] = [eventOf<BaseEvent>(log[start]), eventOf<BaseEvent>(log[start + 1])];
  if (began?.kind !== 'round-began') return undefined;
  return next?.kind === 'token-turned' ? next.item.value : began.willpower;
}

/**
 * The present round. Once it is fought, its sums come from the log, because its outcome may have changed what they
 * were made of: a hero's strength, a star, Irlok's ally.
 */
export function roundUnderWay(context: Context, theme: LegendTheme, log: readonly LogEntry[]): Round {
  const { state } = context;
  const battle = battleOf(state);
  const { willpower, rounds, round } = battle;
  const clash = round.result ? eventOf<LogEntry & Clash>(log[placeOfLast(log, 'clash', rounds)]) : undefined;
  const [heroes, foe] = clash ? sumsOf(clash) : [];
  const rolls = clash?.rolls ?? battle.rolls.map((roll) => scored(state, roll));
  const ids = clash ? rolls.map(({ hero }) => hero) : battle.fighters;
  const most = (rounds > 0 && willpowerIn(log, 1)) || willpower;
  // Until a Herald's parchment is turned up, the battle holds only an average.
  const isKnown = rounds > 0 || !foeOf(context, battle).oneRound;
  const lead = clash ? clash.values.heroes - clash.values.foe : 0;
  return {
    foe: foeIn(
      context,
      theme,
      opponentOf(state, battle),
      isKnown ? { before: willpower, after: willpower, most } : undefined,
    ),
    fighters: ids.map((id) => ({ hero: heroOf(state, id), roll: rolls.find(({ hero }) => hero === id), change: 0 })),
    foeRoll: clash?.foeRoll,
    terms: {
      heroes: heroes?.terms ?? heroTerms(context),
      foe: foe?.terms ?? foeOf(context, battle).strength(state, battle),
    },
    winner: lead === 0 ? undefined : lead > 0 ? 'heroes' : 'foe',
  };
}

const isTermOf = (id: 'term-hero-strength' | 'term-hero-dice', [, why]: Term): boolean =>
  typeof why !== 'string' && why.id === say(id, { hero: '' }).id;

const worthShowing = (terms: Term[]): Term[] => terms.filter(([amount], place) => amount !== 0 || place === 0);

/** All fighters' strength is one term, and so are their plain dice. Every bonus keeps its own. */
export function heroesSum({ terms: { heroes }, fighters }: Round): Term[] {
  const strengths = heroes.filter((term) => isTermOf('term-hero-strength', term));
  const dice = heroes.filter((term) => isTermOf('term-hero-dice', term));
  const count = total(fighters, ({ roll }) => (roll && !roll.brew ? roll.counted.length : 0));
  const merged = (terms: Term[], why: Phrase): Term[] =>
    terms.length > 0 ? [[total(terms, ([part]) => part), why]] : [];
  return worthShowing([
    ...merged(strengths, say('term-strength')),
    ...merged(dice, say('term-counted-dice', { count })),
    ...heroes.filter((term) => !strengths.includes(term) && !dice.includes(term)),
  ]);
}

/** The foe's dice lie beside its sum, so their term only says how they count. */
export function foeSum({ terms: { foe }, foeRoll }: Round): Term[] {
  const counted = foeRoll?.counted.map((place) => foeRoll.dice[place] ?? 0) ?? [];
  if (!foeRoll || foeRoll.worth === 0 || total(counted) !== foeRoll.worth) return worthShowing(foe);
  const areEqual = counted.length > 1 && new Set(counted).size === 1;
  const why = areEqual ? say('term-equal-dice') : say('term-counted-dice', { count: counted.length });
  return foe.with(-1, [foeRoll.worth, why]);
}
