import { curativeWaters } from './curative-waters.ts';
import { fogGor } from './fog-gor.ts';
import { gildasHerb } from './gildas-herb.ts';
import { healingPotion } from './healing-potion.ts';
import { journeyOfThePast } from './journey-of-the-past.ts';
import { spell } from './spell.ts';
import { trufflePotion } from './truffle-potion.ts';

/** A state holds a task by its place in this list. */
export const TASKS = [curativeWaters, fogGor, gildasHerb, trufflePotion, journeyOfThePast, healingPotion, spell];
