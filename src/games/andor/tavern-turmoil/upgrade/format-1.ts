import type { CreatureKind, Hero, HeroId, ItemKind, Letter, NumberedKind } from '../../base/pieces.ts';
import type { BaseState, Roll, Round } from '../../base/state.ts';
import type { Deck } from '../../base/sunrise/deck.ts';

export interface OldItem {
  kind: ItemKind | 'mead';
  value?: number;
  uses?: number;
  name?: string;
  faceDown?: true;
  fixed?: true;
  heavy?: true;
  owner?: 'task' | 'repair';
}

export interface OldBattle {
  foe: string;
  figure: string;
  space: number;
  fighters: HeroId[];
  asked: HeroId[];
  round: number;
  party: number;
  willpower: number;
  rolls: Roll[];
  counts: Round['counts'];
  weakened: boolean;
  used: string[];
  last: Round['result'];
}

export interface OldStep {
  kind: string;
  hero?: HeroId;
  data?: unknown;
}

type Unchanged = Pick<
  BaseState,
  'order' | 'active' | 'rooster' | 'markers' | 'day' | 'shields' | 'fog' | 'wells' | 'stock'
>;

export interface OldState extends Unchanged {
  heroes: Partial<Record<HeroId, Omit<Hero, 'items'> & { items: OldItem[] }>>;
  narrator: Letter;
  creatures: { kind: CreatureKind; space: number; mark?: string; still?: true }[];
  figures: { id: string; name: string; space: number; solid?: boolean; foe?: string }[];
  tokens: (OldItem & { space: number })[];
  bags: Record<NumberedKind | 'fog', number[]>;
  decks: { events: Deck<number>; thoughts: Deck<number>; combat?: Deck<number> };
  lastEvent: number;
  today: string[];
  marks: Partial<Record<string, number>>;
  cards: string[];
  battle: OldBattle | null;
  agenda: OldStep[];
  outcome: { winners: HeroId[]; reason: string } | null;
}
