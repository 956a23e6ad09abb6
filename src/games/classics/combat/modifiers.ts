/** Why damage is multiplied. */
export type Multiplier = 'doubled' | 'tripled' | 'asleep' | 'ambush';

export type ModifierKind =
  // What a figure has
  | 'st'
  | 'dx'
  | 'iq'
  | 'adj-dx'
  | 'morale'
  | 'shield'
  | 'reeling'
  | 'badly-hurt'
  | 'in-fire'
  | 'wizards-weapon'
  // Where the two figures are
  | 'side'
  | 'rear'
  | 'range'
  | 'braced'
  | 'hand-to-hand'
  | 'foe-disengaged'
  | 'from-shadow'
  | 'into-shadow'
  | 'through-shadow'
  | 'unseen'
  | 'small-mark'
  // Damage
  | Multiplier
  | 'bare-hands'
  | 'fire'
  | 'pole-charge'
  | 'broken'
  | 'feeble'
  | 'shattered'
  | 'at-least-0'
  | 'at-least-st';

/** An `effect` is one that a special rule caused, and its id is its kind. */
export type Modifier =
  | [amount: number, kind: ModifierKind]
  | [amount: number, kind: 'weapon' | 'armour' | 'spell' | 'effect', id: string]
  | [amount: number, kind: 'dice', count: number];

export function amountOf(modifiers: Modifier[]): number {
  let sum = 0;
  for (const modifier of modifiers) sum += modifier[0];
  return sum;
}
