// The pictures and colours by which figures, sides and fights are recognised.

import { sure } from '../../../engine/errors.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import type { Figure } from '../../../games/classics/figure.ts';
import { say } from '../../../games/classics/messages/index.ts';
import type { Options } from '../../../games/classics/options.ts';
import { scenarioFor } from '../../../games/classics/options.ts';
import { figureOf } from '../../../games/classics/set-up.ts';
import type { State } from '../../../games/classics/state.ts';
import { fightName } from '../../../games/classics/words/names.ts';
import type { Look } from '../../parts/avatar.tsx';
import { PLAYER_COLOURS } from '../looks.ts';
import figures from './art/figures.pictures.ts';
import portraits from './art/portraits.pictures.ts';
import { illustrations } from './illustrations.ts';
import { pictureOf } from './spell-pictures.ts';
export const LOOKS: Record<string, string> = {
  warrior: icon('barbute'),
  hero: icon('viking-head'),
  hoplite: icon('spartan-helmet'),
  sailor: icon('beard'),
  shepherd: icon('sling'),
  wizard: icon('wizard-face'),
  hag: icon('witch-face'),
  beast: icon('fish-monster'),
  giant: icon('troll'),
  cyclops: icon('cyclops'),
  dragon: icon('dragon-head'),
  minotaur: icon('minotaur'),
  witch: icon('cowled'),
  wolf: icon('wolf-head'),
  bear: icon('bear-head'),
  lion: icon('lion'),
  gargoyle: icon('gargoyle'),
};

/** `field.css` gives it the same colour as `lookOfSide`. */
export const sideClass = ({ sides }: State, side: string): string => `side-${sides.indexOf(side)}`;

const pictureOfFigure = ({ look }: Pick<Figure, 'look'>): string => LOOKS[look] ?? icon('help');

const isPainted = (look: string): look is keyof typeof figures => Object.hasOwn(figures, look);

/** These share a look with others, and have a figure of their own. */
const OWN_FIGURES = new Map([
  ['grendel', 'giant'],
  ['wiglaf', 'hero'],
]);

export function paintingsOf({ id, look }: Pick<Figure, 'id' | 'look'>): Pick<Look, 'figure' | 'portrait'> {
  const name = OWN_FIGURES.get(id) === look ? id : look;
  return isPainted(name) ? { figure: figures[name], portrait: portraits[name] } : {};
}

const colourOf = ({ sides }: State, side: string): string => PLAYER_COLOURS[sides.indexOf(side)] ?? '#56616b';

export const lookOf = (state: State, figure: Figure): Look => ({
  picture: pictureOfFigure(figure),
  ...paintingsOf(figure),
  colour: colourOf(state, figure.side),
});

/** A being that has vanished is no longer among the figures, but its id names its form. */
export function lookById(state: State, id: string): Look {
  const figure = state.figures.find((one) => one.id === id);
  return figure ? lookOf(state, figure) : { picture: pictureOf(id), colour: colourOf(state, '') };
}

/** Beowulf leads his side even while he lies hidden among the Geats. */
function faceOfSide(side: string, first: Pick<Figure, 'id' | 'look'>): Omit<Look, 'colour'> {
  const leader = side === 'beowulf' ? { id: side, look: 'hero' } : first;
  return { picture: pictureOfFigure(leader), ...paintingsOf(leader) };
}

/** The figures that a side has by the scenario, without the beings that its wizards have made. */
export const figuresOf = ({ figures }: State, side: string): Figure[] =>
  figures.filter(({ home, being }) => home === side && !being);

export const lookOfSide = (state: State, side: string): Look => ({
  ...faceOfSide(side, sure(figuresOf(state, side)[0])),
  colour: colourOf(state, side),
});

export function seatLook(seat: string, options: unknown): Partial<Look> | undefined {
  const [entry] = scenarioFor(options as Options).sides[seat] ?? [];
  return entry && faceOfSide(seat, figureOf(entry, seat, []));
}

export const pictureOfFight = (scenario: string): string =>
  illustrations.scenario?.[scenario]?.picture ?? icon('crossed-swords');

export function scenarioOf(options: unknown): { name: Phrase; picture: string } {
  const { custom, scenario } = options as Options;
  if (custom) return { name: custom.title ?? say('untitled'), picture: pictureOfFight('custom') };
  return { name: fightName(scenario), picture: pictureOfFight(scenario) };
}
