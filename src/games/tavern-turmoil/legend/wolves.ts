// "Back in the tavern": the wolves, their taming and their help.
import { sure } from '../../../engine/errors.ts';
import { best, remove } from '../../../engine/lists.ts';
import { eachLoses } from '../andor/battle.ts';
import { TAVERN } from '../andor/board.ts';
import { bringIn, card } from '../andor/cards.ts';
import { foe } from '../andor/foes.ts';
import { nameOf } from '../andor/heroes.ts';
import {
  type Figure,
  figureOf,
  type Hero,
  heroOf,
  lose,
  markOf,
  type State,
  story,
  type Tale,
  tell,
} from '../andor/state.ts';
import { offerLeading } from '../andor/turn.ts';
import { gildaRemembers } from './repair.ts';
import { rouseTroll } from './troll.ts';

export const packOf = (state: State): Figure[] => state.figures.filter(({ id }) => id.includes('wolf'));
export const friendOf = (state: State): Hero | undefined =>
  state.marks.wolves ? heroOf(state, sure(state.order[markOf(state, 'friend')])) : undefined;

const taming = foe({
  id: 'taming',
  duel: true,
  oneRound: true,
  name: () => 'the alpha wolf',
  strength: (state, { fighters: [id] }) => [
    [4 * (id ? heroOf(state, id).strength : 0), 'four times the hero’s strength'],
  ],
  willpower: () => 1,
  roll: () => [[], 0],
  usual: 0,
  settles(tale, battle, lead) {
    if (lead >= 0) battle.willpower = 0;
    else eachLoses(tale, -lead);
  },
  defeated(tale, { fighters: [id] }) {
    const { state } = tale;
    const hero = heroOf(state, sure(id));
    Object.assign(state.marks, { wolves: hero.strength, friend: state.order.indexOf(hero.id) });
    delete sure(figureOf(state, 'alpha-wolf')).foe;
    story(
      tale,
      'The Friend of the Wolves',
      `The alpha follows ${nameOf(hero)}. Once it has been brought to Gilda, each wolf adds ${hero.strength} to a battle on its space.`,
    );
    rouseTroll(tale);
  },
});

const wolves = card({
  id: 'wolves',
  narratorMoved(tale, letter) {
    const { state } = tale;
    if ((letter !== 'F' && letter !== 'G') || state.marks.wolves) return;
    const wolf = best(packOf(state), ({ space }) => space);
    remove(state.figures, wolf);
    tell(tale, 'wolf', `The wolf on ${wolf.space} slinks away for good.`);
    if (wolf.id === 'alpha-wolf') lose(tale, 'The alpha wolf has left.');
  },
  entered({ state }, hero, from) {
    const alpha = figureOf(state, 'alpha-wolf');
    if (alpha?.space === from && !state.marks.remembered && hero === friendOf(state)) alpha.space = hero.space;
  },
  check(tale) {
    const { state } = tale;
    if (!state.marks.remembered && figureOf(state, 'alpha-wolf')?.space === TAVERN) gildaRemembers(tale);
  },
  actions(tale, hero, offer) {
    const { state } = tale;
    if (state.marks.remembered && packOf(state).length > 0)
      offerLeading(
        tale,
        hero,
        offer,
        'wolves',
        packOf(state).map(({ id }) => id),
        hero === friendOf(state) ? 4 : 2,
      );
  },
  supports: (state, space) =>
    state.marks.remembered
      ? [packOf(state).filter((wolf) => wolf.space === space).length * markOf(state, 'wolves'), 'wolves']
      : undefined,
  goals(state) {
    const space = figureOf(state, 'alpha-wolf')?.space ?? TAVERN;
    const friend = friendOf(state);
    if (state.marks.remembered) return [];
    if (friend)
      return [
        {
          text: 'Bring the alpha wolf to Gilda',
          progress: `It follows ${nameOf(friend)}.`,
          deadline: 'N',
          done: false,
          spaces: [space, TAVERN],
        },
      ];
    return [
      {
        text: 'Tame the alpha wolf',
        progress: `On ${space}. One hero’s roll must be three times that hero’s strength. A wolf leaves at F, and another at G.`,
        deadline: 'H',
        done: false,
        spaces: [space],
      },
    ];
  },
});

export function backInTheTavern(tale: Tale): void {
  const { state } = tale;
  state.marks.cured = 1;
  story(
    tale,
    'Back in the tavern',
    'The cure works, though only halfway: Gilda keeps asking for a wolf that she once raised. Tame the alpha wolf on 24 before the narrator reaches H, and bring it to her.',
  );
  state.figures.push(
    { id: 'alpha-wolf', name: 'the alpha wolf', space: 24, foe: taming.id },
    { id: 'grey-wolf', name: 'the grey wolf', space: 26 },
    { id: 'brown-wolf', name: 'the brown wolf', space: 31 },
  );
  bringIn(state, wolves);
}
