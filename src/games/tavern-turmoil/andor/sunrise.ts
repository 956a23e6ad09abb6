import { type Ask, type Deed, deed, nothing, question } from './agenda.ts';
import { cardById, inPlay } from './cards.ts';
import { march } from './creatures.ts';
import { drawEvent } from './events.ts';
import { clearAway, holderOf, usable, useUp } from './items.ts';
import { heroesOn, LETTERS, partyOf, type Tale, tell } from './state.ts';

export const PARTS = {
  event: 'the event',
  gor: 'the Gors’ march',
  skral: 'the Skrals’ march',
  wardrak: 'the Wardraks’ first march',
  troll: 'the Trolls’ march',
  'wardrak-again': 'the Wardraks’ second march',
  wells: 'the wells',
  narrator: 'the narrator’s step',
};
export type Part = keyof typeof PARTS;

const reach: Deed<{ card: string; letter: string; atSunrise: boolean }> = deed(
  'letter',
  (tale, { card, letter, atSunrise }) => cardById(card).narratorMoved?.(tale, letter, atSunrise),
);

export function putNarrator(tale: Tale, letter: string, atSunrise = false): void {
  tale.state.narrator = letter;
  tell(tale, 'narrator', `The narrator moves to ${letter}.`);
  for (const card of tale.state.cards) reach(tale, { card, letter, atSunrise });
}

export const advanceNarrator: Deed<boolean> = deed('narrator', (tale, atSunrise) =>
  putNarrator(tale, LETTERS.charAt(LETTERS.indexOf(tale.state.narrator) + 1), atSunrise),
);

const dawnPart: Deed<Part> = deed('sunrise', (tale, part) => {
  const { state } = tale;
  if (state.today.includes(`skip:${part}`)) return;
  if (part === 'event') drawEvent(tale);
  else if (part === 'narrator') advanceNarrator(tale, true);
  else if (part !== 'wells') march(tale, part === 'wardrak-again' ? 'wardrak' : part);
  else {
    for (const well of state.wells) well.full ||= heroesOn(state, well.space).length === 0;
    for (const card of inPlay(state)) card.wellsRefill?.(tale);
  }
});

const holdBack: Ask = question('hold-back', {
  ask: () => 'The Star Shield can skip one step of this sunrise.',
  offers(tale, hero, offer) {
    const { state } = tale;
    const shield = usable(hero, 'star-shield');
    offer('decline', 'Let the sun rise', nothing);
    for (const [part, words] of shield ? Object.entries(PARTS) : []) {
      const idle =
        !['event', 'wells', 'narrator'].includes(part) && !state.creatures.some(({ kind }) => part.startsWith(kind));
      if (!shield || idle || state.today.includes(`skip:${part}`)) continue;
      offer(`skip:${part}`, `Skip ${words}`, () => {
        useUp(tale, hero, shield);
        state.today.push(`skip:${part}`);
        tell(tale, 'shield', `The Star Shield holds back ${words}.`);
        holdBack(tale, hero.id);
      });
    }
  },
});

const wake: Deed = deed('wake', ({ state }) => {
  for (const hero of partyOf(state)) hero.asleep = false;
});

export function sunrise(tale: Tale): void {
  const { state } = tale;
  for (const card of inPlay(state)) card.dayEnds?.(tale);
  state.active = state.rooster ?? state.active;
  state.rooster = null;
  state.today = [];
  state.markers.fill(0);
  state.day++;
  clearAway(state, ({ kind }) => kind === 'mead');
  tell(tale, 'sunrise', `Sunrise: day ${state.day} begins.`, { heading: true });
  const bearer = holderOf(state, ({ kind }) => kind === 'star-shield');
  if (bearer) holdBack(tale, bearer.id);
  for (const part of Object.keys(PARTS)) dawnPart(tale, part as Part);
  wake(tale);
}
