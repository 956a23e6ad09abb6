import { describe } from 'vitest';
import { keepsTheContract } from './contract.ts';
import { SET_UPS } from './set-ups.ts';

for (const { name, game, options } of SET_UPS) describe(name, () => keepsTheContract(game, options));
