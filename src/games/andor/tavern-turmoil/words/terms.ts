// The names of the terms that several foes have. Searches add up strengths often, so they are made once.
import { say } from '../messages/index.ts';

export const STRENGTH = say('term-strength');
