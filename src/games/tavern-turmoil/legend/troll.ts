// The Drunken Troll: asleep, then staggering by the events, then sought, and at last led home.
import { total } from '../../../engine/lists.ts';
import { type Deed, deed } from '../andor/agenda.ts';
import { neighbours, TAVERN, waysFrom } from '../andor/board.ts';
import { card } from '../andor/cards.ts';
import { moveFigure } from '../andor/creatures.ts';
import { highestRank, nameOf } from '../andor/heroes.ts';
import { type Figure, figureOf, type Hero, heroesOn, type State, story, type Tale, tell } from '../andor/state.ts';
import { priceOfHours } from '../andor/time.ts';
import { arrive, offerLeading, stepsFrom } from '../andor/turn.ts';
import { TROLL } from './places.ts';
import { dressDown } from './thoughts.ts';

export const trollOf = (state: State): Figure => figureOf(state, TROLL) as Figure;
export const digitSum = (space: number): number => total([...String(space)]);

/** From H until he has told his tale. */
export const isSought = (state: State): boolean => state.narrator >= 'H' && !state.marks.told;

export function shove(tale: Tale, hero: Hero): void {
  const open = stepsFrom(tale.state, undefined, hero.space);
  hero.space = Math.min(...(open.length > 0 ? open : neighbours(hero.space)));
  tell(tale, 'shoved', `The Troll sends ${nameOf(hero)} reeling to ${hero.space}.`);
  arrive(tale, hero.id);
}

function shoveTheWeak(tale: Tale): void {
  const { space } = trollOf(tale.state);
  if (isSought(tale.state))
    for (const hero of heroesOn(tale.state, space)) if (hero.strength < digitSum(space)) shove(tale, hero);
}

const meet: Deed = deed('meet-troll', (tale) => {
  const { state } = tale;
  const { space } = trollOf(state);
  const able = heroesOn(state, space).filter(({ asleep, strength }) => !asleep && strength >= digitSum(space));
  if (isSought(state) && able.length > 0) dressDown(tale, highestRank(able).id);
  shoveTheWeak(tale);
});

/** Where a space is missing, walled off or the tavern, he goes to the highest lower one that a hero can walk to. */
export function sendTroll(tale: Tale, wanted: number): void {
  const open = [...waysFrom(TAVERN, (from) => stepsFrom(tale.state, undefined, from)).keys()];
  moveFigure(tale, trollOf(tale.state), Math.max(0, ...open.filter((space) => space <= wanted && space !== TAVERN)));
  meet(tale);
}

export function rouseTroll(tale: Tale): void {
  const troll = trollOf(tale.state);
  troll.solid = true;
  story(
    tale,
    'The Troll wakes',
    'The howling has roused him. From now on he staggers to the space with the number of each event that is drawn.',
  );
  moveFigure(tale, troll, troll.space);
}

export const drunkenTroll = card({
  id: TROLL,
  bars(state, hero, _, to) {
    const troll = trollOf(state);
    return (
      hero !== undefined && to === troll.space && (!troll.solid || (isSought(state) && hero.strength < digitSum(to)))
    );
  },
  eventDrawn(tale, event) {
    if (trollOf(tale.state).solid && !tale.state.marks.told) sendTroll(tale, event);
  },
  narratorMoved(tale, letter) {
    if (letter !== 'H') return;
    story(
      tale,
      'Find the Troll',
      'Somebody put him up to it. End a turn on his space to question him; it takes at least as much strength as the digits of that space add up to.',
    );
    meet(tale);
  },
  turnEnds(tale, hero) {
    if (tale.state.marks.wolves && !hero.asleep) delete tale.state.marks[`muddy:${hero.id}`];
    if (hero.space === trollOf(tale.state).space) meet(tale);
  },
  check: shoveTheWeak,
  compels: (state, hero) =>
    state.marks.wolves && state.marks[`muddy:${hero.id}`]
      ? ['pass', ...(priceOfHours(state, hero, 1) > 0 ? ['end-day'] : [])]
      : undefined,
  actions(tale, hero, offer) {
    if (tale.state.marks.told) offerLeading(tale, hero, offer, 'troll', [TROLL], 4);
  },
  goals(state) {
    const { space } = trollOf(state);
    if (isSought(state))
      return [
        {
          text: 'Question the Drunken Troll',
          progress: `On ${space}: it takes ${digitSum(space)} strength.`,
          deadline: 'N',
          done: false,
          spaces: [space],
        },
      ];
    return state.marks.told
      ? [
          {
            text: 'Lead the Troll to the tavern',
            progress: `He is on ${space}.`,
            deadline: 'N',
            done: space === TAVERN,
            spaces: space === TAVERN ? [] : [space],
          },
        ]
      : [];
  },
});
