import { describe } from 'vitest';
import { keepsTheContract } from './support/games/contract.ts';
import { SET_UPS } from './support/games/set-ups.ts';

for (const { name, game, options } of SET_UPS) describe(name, () => keepsTheContract(game, options));
