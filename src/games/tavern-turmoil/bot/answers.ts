// Rules of thumb for every question but the turn itself. Each gives a move its worth, and the best is played.
import { sure } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { best, total } from '../../../engine/lists.ts';
import { amountOf } from '../../../engine/sum.ts';
import { heroTerms, worthOf } from '../../andor/battle-value.ts';
import { TAVERN } from '../../andor/board.ts';
import { eventOf } from '../../andor/events.ts';
import { foeOf } from '../../andor/foes.ts';
import { type Doom, forecast } from '../../andor/foresight.ts';
import type { HeroId } from '../../andor/pieces.ts';
import { battleOf, fightersIn, hasReached, heroOf, partyOf, present } from '../../andor/state.ts';
import type { StepOf, SunrisePart } from '../../andor/step.ts';
import type { Context, Hero, State, Tavern } from '../state.ts';
import { nextBattle } from './plan.ts';
import { apart, arrivals, lead, marchesFrom } from './reckoning.ts';

/** Given the parts of a move. */
type Worth = (verb: string, subject: string, amount: number) => number;

const NEVER = -9;
const yesIf = (condition: boolean): number => (condition ? 1 : -1);

/** The worths of some verbs. Declining is worth nothing, and any other move less. */
function byVerb(worths: Record<string, (subject: string) => number>): Worth {
  const declines = ['decline', 'keep', 'done', 'begin', 'leave'];
  return (verb, subject) => worths[verb]?.(subject) ?? (declines.includes(verb) ? 0 : NEVER);
}

function gaining(state: State): Worth {
  return (good, id, amount) => {
    const hero = heroOf(state, id as HeroId);
    if (good === 'willpower') return 5 - hero.willpower / 5 - amount / 2;
    if (good === 'gold') {
      const buysCheaply = hero.id === 'dwarf' && hero.strength + hero.gold < 14;
      return 10 + amount / 10 + (buysCheaply ? 2 : hero.gold / 10);
    }
    // The archer stays weak for the wolf, which matches its tamer.
    if (hero.id === 'archer') return 19 - amount / 10;
    return 20 + (hero.id === 'warrior' && hero.strength < 5 ? 3 : hero.strength / 20) - amount / 10;
  };
}

function losing(state: State): Worth {
  return (good, id, amount) => {
    const hero = heroOf(state, id as HeroId);
    if (good === 'willpower') return hero.willpower - amount / 2;
    if (good === 'gold') return -5;
    return hero.id === 'archer' && !state.wolves ? -1 : -Math.abs(hero.strength - 3);
  };
}

const isCrucial = (context: Context): boolean =>
  foeOf(context, battleOf(context.state)).final === true || battleOf(context.state).round.isLast;

const leadNow = (context: Context): number => lead(context, battleOf(context.state), fightersIn(context.state))[0];

function rolling(context: Context): Worth {
  const { state } = context;
  const battle = battleOf(state);
  const roll = sure(battle.rolls.at(-1));
  const worth = worthOf(state, roll);
  const die = roll.dice.at(-1) ?? 0;
  const taming = battle.foe === 'taming';
  const short = amountOf(foeOf(context, battle).strength(state, battle)) - amountOf(heroTerms(context));
  const closesTheGap = (gain: number): boolean => short > 0 && short <= gain;
  const othersWillRoll = battle.rolls.length < battle.fighters.length;
  const reroll = (): number => 3 * yesIf(worth <= 3);
  return byVerb({
    'roll-again': () => yesIf(taming ? short > 0 && (roll.left > 1 || die < 5) : die < (roll.left > 1 ? 5 : 4)),
    turn: (face) => (roll.die === 'hero' ? 7 - Number(face) - worth - (othersWillRoll ? 2 : 0) : 20),
    brew: () => 2 * yesIf(taming ? closesTheGap(worth) : isCrucial(context) && worth >= 4),
    herb: (value) => yesIf(taming ? closesTheGap(Number(value)) : isCrucial(context)),
    knife: reroll,
    reroll,
    flip: () => 4,
    upend: () => 4,
  });
}

function fightingOn(context: Context, hero: Hero): Worth {
  const { state } = context;
  const cannotWait = arrivals(state)[state.shields]?.[1] === 1;
  const isEven = leadNow(context) > (hero.willpower > 4 ? -2 : 0);
  const mustWin = isCrucial(context) || foeOf(context, battleOf(state)).duel === true;
  return byVerb({ 'fight-on': () => yesIf(mustWin || cannotWait || isEven) });
}

function mustering(context: Context): Worth {
  const { foe, willpower } = battleOf(context.state);
  const needsHelp = foe !== 'rubble' && (isCrucial(context) || leadNow(context) <= willpower + 2);
  return byVerb({ invite: () => yesIf(needsHelp) });
}

/** The part of the sunrise that brings a doom about. */
function causeOf({ kind, creature }: Doom<Tavern>): SunrisePart {
  if (creature) return creature;
  if (kind === 'trio-reaches-castle') return 'skral';
  return kind === 'korat-attacks' || kind === 'merrik-reaches-gem' || kind === 'krahder-escapes' ? 'wells' : 'narrator';
}

function holdingBack(context: Context): Worth {
  const { doom } = forecast(context);
  const lastDays = hasReached(context.state, 'L');
  const wanted = doom ? causeOf(doom) : lastDays && 'narrator';
  return byVerb({ skip: (part) => yesIf(part === wanted) });
}

function leadingTo(context: Context, hero: Hero, { figure: led }: StepOf<'lead'>): Worth {
  const figure = context.state.figures.find(({ id }) => id === led)?.id;
  // Antigor will be a Gor, so he is sent as far from the castle as he can go.
  if (figure === 'antigor') return (_, space) => marchesFrom(Number(space));
  const goal = figure === 'drunken-troll' ? TAVERN : (nextBattle(context) ?? hero.space);
  return (_, space) => -apart(Number(space), goal);
}

const harms = (event: number | undefined): number => yesIf(event !== undefined && 'threatens' in eventOf(event));

/** Ransoms for the two events that move a creature, and the fall that costs strength. */
const WORTH_A_SHIELD = [18, 27, 33];

function worthIn(context: Context, hero: Hero): Worth {
  const { state } = context;
  const step = present(state);
  const always = (): number => 1;
  switch (step.kind) {
    case 'share':
      return step.amount > 0 ? gaining(state) : losing(state);
    case 'encourage':
    case 'first-mead':
      return gaining(state);
    case 'hand-out':
      return (_, id) => -heroOf(state, id as HeroId).items.length;
    case 'aim':
    case 'conjure':
    case 'improve':
      return rolling(context);
    case 'take-dice':
      return (_, die) => ({ black: 2, white: 1 })[die] ?? 0;
    case 'muster':
      return mustering(context);
    case 'go-on':
      return fightingOn(context, hero);
    case 'take-loss':
      return byVerb({ shield: () => yesIf(step.loss >= Math.min(3, hero.willpower)) });
    case 'hold-back':
      return step.part === 'event' ? byVerb({}) : holdingBack(context);
    case 'lead':
      return leadingTo(context, hero, step);
    case 'fend-off':
      return byVerb({ shield: () => yesIf(WORTH_A_SHIELD.includes(step.event)) });
    case 'event':
      return byVerb({
        pay: () => yesIf(step.event === 18 || total(partyOf(state), ({ willpower }) => willpower) > 30),
        remove: () => harms(state.events.top[0]),
        buy: (ware) => yesIf(ware === 'helm' && hero.id === 'warrior' && hero.willpower >= 10),
      });
    case 'sort-events':
      return (_, event) => -harms(Number(event));
    case 'cull-events':
      return (_, event) => harms(Number(event));
    case 'wings':
      return byVerb({ fetch: always });
    default:
      return byVerb({
        join: always,
        horn: always,
        poison: always,
        'horned-falcon': always,
        clear: always,
        pay: always,
        herb: always,
        cull: always,
        barter: always,
      });
  }
}

export function answer(context: Context, hero: Hero, moves: readonly Move[]): Move {
  const worth = worthIn(context, hero);
  return best(moves, (move) => {
    const [verb = '', subject = '', amount] = move.split(':');
    return worth(verb, subject, Number(amount));
  });
}
