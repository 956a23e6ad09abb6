// How a legend hooks into the base rules. A legend is a value; the base calls its cards, and knows none of them.
// Cards, foes and steps name one another by id, so none has to import another.

import type { CardText, GameEvent, Move, Table } from '../../../engine/game.ts';
import type { Message, Phrase } from '../../../engine/language/message.ts';
import type { Term } from '../../../engine/sum.ts';
import type { Favour } from './causes.ts';
import type { AndorEvent, BaseEvent } from './events.ts';
import type { Goal } from './goals.ts';
import type { BasePageId, Creature, Hero, HeroId, Ids, Letter, Opponent, Target, Token } from './pieces.ts';
import type { Battle, Roll, State } from './state.ts';
import type { BaseStep } from './step.ts';

export interface Legend<Own extends Ids> {
  cards: Record<Own['card'], Card<Own>>;
  steps: StepRules<Own['step'], Own>;
  foes: Record<Own['foe'], Foe<Own>>;
  figures: Record<Own['figure'], FigureRules>;
  items: Record<Own['item'], ItemRules>;
  losses: Record<Own['loss'], LossWords<Own>>;
  /** The words of its own events. A kind that the base has is refused. */
  events: EventWords<Own['event']>;
  /** A name for each cause, such as “The king’s gift”. It heads the question of who gains or loses. */
  causes: Record<Own['cause'], Phrase>;
  /** What a hero asks another for, as in “3 gold, to pay the ferryman”. */
  purposes: Record<Own['purpose'], (gold: number) => Phrase>;
  /** The pages that `read` reads out. */
  pages?: Partial<Record<Own['page'], Page<Own>>>;
  /** The names of the goals that it tells as `goal-met` or `goal-missed`. */
  goalNames?: Partial<Record<Own['goal'], (heroes: number) => Phrase>>;
}

/** All that is needed to name a piece. */
export type Reader = Pick<Context, 'rules'>;

/** What an event's words may draw on beside its facts. `heroes` is the size of the party. */
export interface EventReader extends Reader {
  heroes: number;
}

/** For each kind of event, its message. */
export type EventWords<Event extends GameEvent = BaseEvent> = {
  [Kind in Event['kind']]: (event: Event & { kind: Kind }, reader: EventReader) => Message;
};

/** The base and one legend together. */
export interface Rules {
  cards: ReadonlyMap<string, Card>;
  /** The cards for a state's list of ids, which is replaced and never changed. */
  cardsOf(ids: readonly string[]): readonly Card[];
  steps: ReadonlyMap<string, Effect<Ids['step']> | Question<Ids['step']>>;
  foes: ReadonlyMap<string, Foe>;
  figures: ReadonlyMap<string, FigureRules>;
  items: ReadonlyMap<string, ItemRules>;
  losses: ReadonlyMap<string, LossWords>;
  events: ReadonlyMap<string, (event: GameEvent, reader: EventReader) => Message>;
  causes: ReadonlyMap<string, Phrase>;
  purposes: ReadonlyMap<string, (gold: number) => Phrase>;
  pages: ReadonlyMap<string, Page>;
  goalNames: ReadonlyMap<string, (heroes: number) => Phrase>;
}

export type Chance = Pick<Table, 'roll' | 'draw'>;

/** It is taken from a method, so that a legend's context also passes as the base's. */
type Teller<Own extends Ids> = { tell(event: AndorEvent<Own>): void }['tell'];

/** A state that is being played on, together with its rules. */
export interface Context<Own extends Ids = Ids> {
  state: State<Own>;
  rules: Rules;
  table: Chance;
  /** Absent when nobody listens: `context.tell?.(…)` then builds no event. */
  tell: Teller<Own> | undefined;
  /** The cards in play. `bringIn` and `putAway` keep it in step with the state. */
  cards: readonly Card[];
  /** Steps that go on the agenda when the present one is done. */
  queued: Ids['step'][];
  /** True in a forecast, whose result must not depend on dice that are not the real ones. */
  isForecast: boolean;
}

/** What one hero is asked to give up. */
export interface Request<Own extends Ids = Ids> {
  owner: HeroId;
  favour: Favour<Own>;
}

/** All the moves that begin with one verb: their choices, descriptions and effect. */
export interface Action<Step = unknown, Own extends Ids = Ids, Choice = unknown> {
  verb: string;
  /** What it can be done with now. */
  choices(context: Context<Own>, hero: Hero<Own>, step: Step): readonly Choice[];
  /** How a move spells a choice, after the verb and a colon. */
  subject?(choice: Choice, context: Context<Own>): string | number;
  /** The inverse of `subject`. With it, a move can be applied without listing the choices. */
  choiceOf?(subject: string): Choice;
  words(context: Context<Own>, hero: Hero<Own>, choice: Choice, step: Step): Phrase;
  effect?(context: Context<Own>, hero: Hero<Own>, choice: Choice, step: Step): void;
  /** What the move would use of other heroes' things. It is made only once each of them has agreed. */
  requests?(context: Context<Own>, hero: Hero<Own>, choice: Choice, step: Step): readonly Request<Own>[];
  /** The same question is asked again after this answer. */
  asksAgain?: boolean;
}

export type Effect<Step, Own extends Ids = Ids> = (context: Context<Own>, step: Step) => void;

/** A question with one answer is answered automatically, and one with none is dropped. */
export interface Question<Step, Own extends Ids = Ids> {
  ask(context: Context<Own>, hero: Hero<Own>, step: Step): Phrase;
  answers: readonly Action<Step, Own>[] | ((context: Context, step: Step) => readonly Action<Step, Own>[]);
  /** The only answers left to the hero, where a card compels. */
  only?(context: Context<Own>, hero: Hero<Own>): readonly Move[] | undefined;
  /** True where it is asked even with one answer. */
  waits?(context: Context<Own>, hero: Hero<Own>): boolean;
  /** While it stands, all who are awake may take free actions. */
  allowsFreeActions?: true;
  /** It may cost an hour, so with shared markers the hero may choose one. */
  takesTime?: true;
}

export type StepRules<Steps extends Ids['step'] = BaseStep, Own extends Ids = Ids> = {
  [Step in Steps as Step['kind']]: Step extends { hero: HeroId } ? Question<Step, Own> : Effect<Step, Own>;
};

/** A card as people read it, with the numbers for so many heroes. */
export type Page<Own extends Ids = Ids> = (heroes: number) => CardText & { id: BasePageId | Own['page'] };

/** The only moves left to a hero in a turn. */
export interface Duty {
  moves: Move[];
  /** A whole sentence, as in “Warrior must wait here.” */
  why: Phrase;
}

/** A way to change one die of a roll. Where it has two verbs, using either spends it. */
export interface DieTrick<Own extends Ids = Ids> {
  /** What events call it. */
  id: string;
  /** Who or what does it, as in “the knife”. */
  by: Phrase;
  /** The verb that turns the die to its opposite face. */
  turn?: string;
  /** The verb that rolls the die again. */
  reroll?: string;
  /** It comes too late once another trick has turned a die. */
  onlyStraightAfterARoll?: true;
  when(state: State<Own>, roll: Roll): boolean;
  spend(state: State<Own>): void;
}

export interface Card<Own extends Ids = Ids> {
  /** It acts after all other cards. */
  last?: true;
  /** What can be read of it now. */
  pages(state: State<Own>): Page[];
  goals?(context: Context<Own>): Goal<Own>[];
  /** Harm, short of losing, that the narrator will do at a letter if things stay as they are. */
  caution?(state: State<Own>): { letter: Letter; text: Phrase } | undefined;

  /** Called as it comes into play. */
  begin?(context: Context<Own>): void;
  /** For what happens "as soon as": called after each step of a move, free action, turn and sunrise. */
  check?(context: Context<Own>): void;
  narratorMoved?(context: Context<Own>, letter: Letter, atSunrise: boolean): void;
  dayEnds?(context: Context<Own>): void;
  wellsRefill?(context: Context<Own>): void;
  eventDrawn?(context: Context<Own>, event: number): void;
  hourReached?(context: Context<Own>, hour: number): void;
  /** Called for each step of a move. */
  entered?(context: Context<Own>, hero: Hero<Own>, from: number): void;
  turnBegins?(context: Context<Own>, hero: Hero<Own>): void;
  turnEnds?(context: Context<Own>, hero: Hero<Own>): void;
  roundBegins?(context: Context<Own>): void;
  /** Called when a creature appears or moves, and after each kind's march. They may move on before the next `check`. */
  creaturesMoved?(context: Context<Own>): void;
  foundInFog?(context: Context<Own>, creature: Creature<Own>): void;
  beaten?(context: Context<Own>, creature: Creature<Own>): void;
  reachedCastle?(context: Context<Own>, creature: Creature<Own>): void;
  /** Called when a farmer reaches the castle. He is gone from the board by the next `check`. */
  farmerSaved?(context: Context<Own>): void;
  boulderCleared?(context: Context<Own>, hero: Hero<Own>, boulder: Token<Own>): void;

  /** What a hero can spend a turn and at least an hour on. */
  actions?: readonly Action<unknown, Own>[];
  freeActions?: readonly Action<unknown, Own>[];
  /** Offered straight after a hero's roll. */
  dieTricks?: readonly DieTrick<Own>[];
  /** Offered when all heroes have rolled, and the foe has not. */
  beforeFoeRolls?: readonly Action<unknown, Own>[];

  /** Without a hero, it is asked for a creature, or for a figure that is led. */
  bars?(state: State<Own>, hero: Hero<Own> | undefined, from: number, to: number): boolean;
  /** A space that the hero can step to, though it is no neighbour. */
  opens?(state: State<Own>, hero: Hero<Own>, from: number): number | undefined;
  compels?(state: State<Own>, hero: Hero<Own>): Duty | undefined;
  /** True where no hero may empty the well on this space. */
  reservesWell?(state: State<Own>, space: number): boolean;
  occupies?(state: State<Own>, space: number): boolean;
  /** True where beating the creature brings no reward and no step of the narrator. */
  worthless?(state: State<Own>, creature: Creature<Own>): boolean;
  supports?(state: State<Own>, battle: Battle<Own>): Term | undefined;
}

/** Whatever can be fought, and whatever a card has made of a creature. */
export interface Foe<Own extends Ids = Ids> {
  /** It fights as any creature of its kind, so the keeper can weaken it. */
  ordinary?: boolean;
  /** Events, the torch, the horned falcon and what cards offer before its roll do not touch it. */
  final?: true;
  /** One hero faces it alone, and nothing supports that hero. */
  duel?: true;
  /** The battle ends after one round. */
  oneRound?: true;
  /** It cannot be fought now. */
  peaceful?: true;
  /** As it stands within a sentence: “the Gor”, “Splittooth”. */
  name(opponent: Opponent<Own>): Phrase;
  /** What the log says when it is beaten, where “is overcome” does not fit. */
  victory?: Phrase;
  /** What a hero should know before beginning a battle with it, where that may lose the legend. */
  warns?(state: State<Own>, target: Target<Own>): Phrase | undefined;
  /** What sets a marked creature apart, for whoever looks at its space. */
  about?: Phrase;
  strength(state: State<Own>, battle: Battle<Own>): Term[];
  willpower(state: State<Own>, battle: Battle<Own>): number;
  /** The dice that it rolls, and what they add. */
  roll(context: Context<Own>, battle: Battle<Own>): [dice: number[], value: number];
  /** What its roll adds on average, for the bots. */
  usual: number;
  /** From where a hero can fight it, where that is not the usual. */
  reach?(hero: Hero<Own>, space: number): 'near' | 'far' | undefined;
  roundBegins?(context: Context<Own>, battle: Battle<Own>): void;
  /** True where the heroes' strength and their support do not count. */
  countsOnlyDice?(state: State<Own>): boolean;
  /** What it takes off the heroes' battle value. */
  hampers?(state: State<Own>, battle: Battle<Own>): Term | undefined;
  /** Takes the place of the usual loss of willpower. `lead` is the heroes' value less its own. */
  settles?(context: Context<Own>, battle: Battle<Own>, lead: number): void;
  defeated?(context: Context<Own>, battle: Battle<Own>): void;
  survived?(context: Context<Own>, battle: Battle<Own>): void;
}

export interface FigureRules {
  /** With its article, if it takes one. */
  name: Phrase;
  about: Phrase;
  /** Boulders and blocked bridges do not stop it. */
  crossesAll?: true;
}

export type Slot = 'small' | 'large' | 'helm' | 'free';

export interface ItemRules {
  /** Without an article. Its form `the` has one, unless it is a proper name. */
  name: Phrase;
  /** How a move spells it, where that is not its id. */
  spelling?: string;
  /** Its value is part of its name. */
  numbered?: true;
  slot: Slot;
  about: Phrase;
  uses?: number;
  /** No falcon carries it. */
  heavy?: true;
  /** It cannot change hands, nor be put down. */
  personal?: true;
  /** Each step with it takes two hours. */
  slows?: true;
  /** A use pays for hours of a move: its value, or else one. */
  paysHours?: true;
  /** It draws marching creatures, and is lost on their space. */
  lures?: true;
  /** It was not taken from the supply, and does not go back there. */
  extra?: true;
}

/** A way to lose, in words: once it has happened, and as a warning that it would. */
export interface LossWords<Own extends Ids = Ids> {
  reason(state: State<Own>): Phrase;
  warning(state: State<Own>): Phrase;
}
