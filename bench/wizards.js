// What 32-point wizards win against 32-point fighters, for docs/balance.md.
//   node bench/wizards.js [GAMES]         four wizards against six fighters
//   node bench/wizards.js [GAMES] field   the wizard of IQ 11 against every weapon, IQ and light armour
import { availableParallelism } from 'node:os';
import Tinypool from 'tinypool';
import { range, total } from '../dist/engine/lists.js';
import { WEAPONS } from '../dist/games/classics/combat/arms.js';

const wizard = (st, dx, iq, spells) => ({ st, dx, iq, spells: spells.split(' ') });

const WIZARDS = {
  'IQ 9': wizard(11, 12, 9, 'staff magic-fist blur drop-weapon summon-wolf clumsiness fire image aid'),
  'IQ 10': wizard(
    10,
    12,
    10,
    'staff magic-fist blur drop-weapon summon-wolf summon-myrmidon trip dazzle shadow clumsiness',
  ),
  'IQ 11': wizard(
    9,
    12,
    11,
    'staff magic-fist blur illusion sleep rope summon-wolf summon-myrmidon trip fire reverse-missiles',
  ),
  'IQ 12': wizard(
    9,
    11,
    12,
    'staff fireball blur illusion sleep rope summon-wolf summon-myrmidon trip freeze invisibility reverse-missiles',
  ),
};

const FIGHTERS = {
  broadsword: { st: 12, dx: 12, weapon: 'broadsword', shield: 'small', carries: ['dagger'] },
  shortsword: { st: 11, dx: 13, weapon: 'shortsword', shield: 'small', carries: ['dagger'] },
  leather: { st: 11, dx: 13, weapon: 'shortsword', armour: 'leather', shield: 'small', carries: ['dagger'] },
  spear: { st: 11, dx: 13, weapon: 'spear', shield: 'small', carries: ['dagger'] },
  longbow: { st: 11, dx: 13, weapon: 'longbow', carries: ['shortsword'] },
};

/** The shortsword again, with two points moved to IQ. He is left out of the mean, as he is built against one spell. */
const KEEN_FIGHTER = { ...FIGHTERS.shortsword, dx: 11, iq: 10 };

const ARMS = `dagger sling rapier club javelin small-bow hammer cutlass shortsword mace small-axe spear longbow
  broadsword morningstar halberd two-handed-sword`.split(/\s+/);
const SIDEARMS = { 'small-bow': 'rapier', longbow: 'shortsword' };

/** He has just the ST for his weapon, a shield if a hand is free, and the points that are left in DX. */
function fighterWith(weapon, iq, armour) {
  const { st = 8, twoHands, shoots } = WEAPONS[weapon];
  const shield = twoHands || shoots ? 'none' : 'small';
  return { st, dx: 32 - st - iq, iq, weapon, armour, shield, carries: [SIDEARMS[weapon] ?? 'dagger'] };
}

/** All who hit at least half the time, which takes an adjDX of 10. Leather costs 2. */
const FIELD = ARMS.flatMap((weapon) =>
  [8, 10, 12].flatMap((iq) => ['none', 'leather'].map((armour) => fighterWith(weapon, iq, armour))),
).filter(({ dx, armour }) => dx >= (armour === 'leather' ? 12 : 10));

const pool = new Tinypool({
  filename: new URL('opponents.js', import.meta.url).href,
  maxThreads: availableParallelism(),
});
const games = Number(process.argv[2] ?? 1000);
const isField = process.argv[3] === 'field';
const percent = (share) => `${(100 * share).toFixed(1)}%`;

async function wizardsShare(caster, fighter, bot) {
  const given = {
    custom: { sides: { magic: [{ name: 'Wizard', ...caster }], steel: [{ name: 'Fighter', ...fighter }] } },
  };
  const played = await Promise.all(
    range(1, games).map((index) => pool.run({ id: 'classics', given, bots: [bot, bot], index })),
  );
  return played.filter(({ winner }) => winner === 0).length / games;
}

async function table(bot) {
  for (const [name, caster] of Object.entries(WIZARDS)) {
    const shares = [];
    for (const fighter of Object.values(FIGHTERS)) shares.push(await wizardsShare(caster, fighter, bot));
    const cells = Object.keys(FIGHTERS).map((arms, place) => `${arms} ${percent(shares[place])}`);
    const keen = percent(await wizardsShare(caster, KEEN_FIGHTER, bot));
    console.log(`${bot}, ${name}: ${cells.join(', ')}; all ${percent(total(shares) / shares.length)}; keen ${keen}`);
  }
}

async function field(bot) {
  const results = [];
  for (const fighter of FIELD) results.push({ ...fighter, share: await wizardsShare(WIZARDS['IQ 11'], fighter, bot) });
  results.sort((one, other) => one.share - other.share);
  for (const { weapon, st, dx, iq, armour, share } of results)
    console.log(`${bot}, ${weapon}, ST ${st}, DX ${dx}, IQ ${iq}, armour ${armour}: ${percent(share)}`);
  const mean = total(results, ({ share }) => share) / results.length;
  console.log(`${bot}, all ${results.length} fighters: ${percent(mean)}`);
}

for (const bot of ['casual', 'strong']) await (isField ? field : table)(bot);
await pool.destroy();
