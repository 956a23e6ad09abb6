// A standoff on a server: bots agree to a draw, with a person and with one another.
import { test } from 'vitest';
import { sharedServer } from '../support/command.ts';
import { newMatch, passive } from '../support/server/client.ts';
import { soon } from '../support/waiting.ts';

const server = await sharedServer();

/** The one weapon in the deck does a single hit, and healing undoes it. Beowulf cannot strike at all. */
const cards = 'name,user,type,dam,notes,copies\nPin,G,A,1,,1\nMead,E,X,,Regain 20,40';
const AGREED = { winners: [], reason: 'Drawn by agreement, after a long standoff.' };

test('a bot declines a draw at first, and accepts it after 60 turns without a wound', async () => {
  const match = await newMatch(server.url, { game: 'grendel', options: { cards }, bots: { beowulf: 'casual' } });
  const seen = () => match.get('grendel', '?since=999999');
  const offer = async () =>
    match.post('grendel', 'gestures', { version: (await seen()).version, gesture: 'offer-draw' });
  await offer();
  await soon(seen).toMatchObject({ drawOffers: [], outcome: null });
  for (let now = await seen(); now.view.turnsWithoutWound < 60; now = await seen())
    if (now.moves.length > 0) await match.post('grendel', 'moves', { version: now.version, move: passive(now.moves) });
  await offer();
  await soon(async () => (await seen()).outcome).toMatchObject(AGREED);
});

test('two bots alone agree to one', async () => {
  const bots = { grendel: 'casual', beowulf: 'casual' };
  const match = await newMatch(server.url, { game: 'grendel', options: { cards }, bots });
  await soon(async () => (await match.get(undefined, '?since=999999')).outcome).toMatchObject(AGREED);
});
