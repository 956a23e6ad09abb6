// The two cards of Tavern Heroes.
import { remove } from '../../../engine/lists.ts';
import { type Ask, nothing, question } from '../andor/agenda.ts';
import { CASTLE } from '../andor/board.ts';
import { card } from '../andor/cards.ts';
import { spawn } from '../andor/creatures.ts';
import { EVENTS, eventsOf } from '../andor/events.ts';
import { trade } from '../andor/free-actions.ts';
import { addStrength, addWillpower, mostStrength, nameOf } from '../andor/heroes.ts';
import { distinct, fresh, fromSupply, hasRoom, ITEMS, idOf, itemName, lift, receive, restock } from '../andor/items.ts';
import { battleOf, offerRerolls, offerTurns } from '../andor/rolls.ts';
import { drawCard, figureOf, markOf, partyOf, story, tell } from '../andor/state.ts';
import { offerLeading } from '../andor/turn.ts';

const wings: Ask = question('wings', {
  ask: (_, hero) => `Horus68 fetches ${nameOf(hero)} one small thing from anywhere, or carries a trade.`,
  offers(tale, hero, offer) {
    const { state } = tale;
    offer('decline', 'Nothing', nothing);
    const loose = state.tokens.filter(
      (token) =>
        !token.fixed &&
        !token.faceDown &&
        (token.kind === 'gold' || ITEMS[token.kind].slot === 'small') &&
        hasRoom(hero, token),
    );
    for (const token of loose.filter((one) => distinct(loose.filter(({ space }) => space === one.space)).includes(one)))
      offer(`fetch:${idOf(token)}:${token.space}`, `The ${itemName(token)} from ${token.space}`, () =>
        receive(tale, hero, lift(tale, token)),
      );
    for (const other of partyOf(state))
      if (other !== hero)
        offer(`trade:${other.id}`, `Trade with ${nameOf(other)}`, () =>
          trade(tale, hero.id, { partner: other.id, magic: true }),
        );
  },
});

const aehm = card({
  id: 'aehm',
  last: true,
  narratorMoved(tale, letter) {
    const { state } = tale;
    const antigor = figureOf(state, 'antigor');
    if (letter === 'A') {
      state.figures.push({ id: 'antigor', name: 'Antigor', space: CASTLE });
      story(
        tale,
        'Antigor',
        'A friendly Gor waits in the castle. He goes 4 spaces for an hour, and adds 2 to a battle on his space. At E he turns into an ordinary Gor, wherever he stands.',
      );
    } else if (letter === 'E' && antigor) {
      story(tale, 'Ent', 'Each hero gets a skin of mead, good until sunrise. And Antigor is a Gor again.');
      remove(state.figures, antigor);
      spawn(tale, 'gor', antigor.space);
      for (const hero of partyOf(state)) hero.items.push(fresh('mead'));
    } else if (letter === 'H') {
      story(tale, 'Horus68', 'His wings reach any space, once for each hero.');
      for (const id of state.order) wings(tale, id);
    } else if (letter === 'M') story(tale, 'MarkusW', 'In each round of battle, one hero may turn or reroll one die.');
  },
  actions(tale, hero, offer) {
    if (figureOf(tale.state, 'antigor')) offerLeading(tale, hero, offer, 'anti-gor', ['antigor'], 4);
  },
  supports: (state, space) => (figureOf(state, 'antigor')?.space === space ? [2, 'Antigor'] : undefined),
  afterRoll(tale, roll, offer) {
    const { used } = battleOf(tale.state);
    if (tale.state.narrator !== 'M' || used.includes('markus')) return;
    offerTurns(tale, roll, offer, 'flip', 'MarkusW', 'markus');
    offerRerolls(tale, roll, offer, 'reroll', 'MarkusW', () => used.push('markus'));
  },
});

const sortEvents: Ask<number[]> = question('sort-events', {
  ask: () => 'Which of these events comes next?',
  offers(tale, hero, offer, left) {
    for (const event of left) {
      offer(`next:${event}`, `${event}: ${EVENTS[event]?.text}`, () => {
        eventsOf(tale.state).top.push(event);
        sortEvents(
          tale,
          hero.id,
          left.filter((other) => other !== event),
        );
      });
    }
  },
});

const cullEvents: Ask<number> = question('cull-events', {
  ask: (_, __, left) => `Remove ${left} more from the events.`,
  offers(tale, hero, offer, left) {
    const { unseen } = eventsOf(tale.state);
    for (const event of unseen.toSorted((a, b) => a - b)) {
      offer(`remove:${event}`, `${event}: ${EVENTS[event]?.text}`, () => {
        remove(unseen, event);
        if (left > 1) cullEvents(tale, hero.id, left - 1);
      });
    }
  },
});

const doro: Ask = question('doro', {
  ask: () => 'Doro rules the cards.',
  offers(tale, hero, offer) {
    const deck = eventsOf(tale.state);
    offer('sort', 'See and sort the next five events', () =>
      sortEvents(
        tale,
        hero.id,
        [1, 2, 3, 4, 5].flatMap(() => drawCard(tale, 'events') ?? []),
      ),
    );
    offer('cull', 'Remove five events of your choice', () => {
      deck.unseen.push(...deck.top.splice(0));
      cullEvents(tale, hero.id, 5);
    });
  },
});

const barter: Ask = question('barter', {
  ask: (_, hero) => `${nameOf(hero)} may give one item for 1 strength.`,
  offers(tale, hero, offer) {
    offer('decline', 'Decline', nothing);
    for (const item of distinct(hero.items.filter(({ name }) => !name && hero.strength < mostStrength(hero)))) {
      offer(`barter:${idOf(item)}`, `Give the ${itemName(item)}`, () => {
        remove(hero.items, item);
        restock(tale.state, item);
        addStrength(tale, hero, 1);
      });
    }
  },
});

const mjolnir: Ask = question('mjolnir', {
  ask: () => 'Mjölnir’s tales are worth strength for all, or a brew for one.',
  offers(tale, _, offer) {
    const { state } = tale;
    offer('barter', 'Each hero may trade an item for 1 strength', () => state.order.map((id) => barter(tale, id)));
    for (const hero of partyOf(state).filter(({ willpower }) => willpower > 5 && state.stock.brew > 0)) {
      offer(`brew:${hero.id}`, `${nameOf(hero)} gives 5 willpower for a brew`, () => {
        addWillpower(tale, hero, -5);
        receive(tale, hero, fromSupply(tale, 'brew'));
      });
    }
  },
});

const dglm = card({
  id: 'dglm',
  last: true,
  narratorMoved(tale, letter) {
    const { state } = tale;
    if (letter === 'D') doro(tale, state.active);
    else if (letter === 'M') mjolnir(tale, state.active);
    else if (letter === 'G') {
      state.marks.poison = 2;
      story(
        tale,
        'Gecko',
        'He brings two doses of poison. A poisoned creature that loses the round dies, with no reward and no step of the narrator.',
      );
    } else if (letter === 'L') {
      state.today.push('calm');
      story(tale, 'Lucy-von-Andor', 'Her calm makes all of today’s overtime free.');
    }
  },
  beforeFoeRolls(tale, battle, offer) {
    if (markOf(tale.state, 'poison') === 0 || battle.used.includes('poison')) return;
    offer('poison', 'Use the poison', () => {
      tale.state.marks.poison = markOf(tale.state, 'poison') - 1;
      battle.used.push('poison');
      tell(tale, 'poison', 'The heroes use the poison.');
    });
  },
});

export const HELPERS = { aehm, dglm };
