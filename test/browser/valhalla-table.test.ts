import { expect } from 'vitest';
import { OUR_CARDS } from '../../src/games/valhalla/our-cards.ts';
import { createBot, createMatch, openMatch } from '../../src/index.ts';
import {
  begin,
  browserTest,
  button,
  exportRecord,
  logOf,
  longBrowserTest,
  offered,
  pickFile,
  SCREENS,
  takeUp,
  touch,
  visit,
} from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';

const server = await sharedServer();

longBrowserTest('two people with their own cards finish a game in which Fenrir changes hands', async () => {
  const page = await visit(`${server.url}/#/new/valhalla`);
  await pickFile(page, 'cards.csv', OUR_CARDS.replace('axe axe', 'axe club'));
  expect(await page.getByRole('alert').innerText()).toMatch(/Row 4, column weapons/);
  // With no other monster, Fenrir lies face up from the start.
  await pickFile(page, 'cards.csv', OUR_CARDS.replace(/^monster.*\n/gm, '').replace(/^warrior,/gm, 'warrior,<i>'));
  await begin(page, { 'Player 2': 'person' });
  let turns = 0;
  for (;;) {
    await page.locator('dialog[open], [data-move], [data-leads], .ending').first().waitFor();
    if (await page.locator('dialog[open]').count()) await button(page, /^I am Player/).click();
    const moves = await offered(page);
    if (moves.length === 0) break;
    if (moves.includes('draw')) turns++;
    const wanted = [
      /^send-fenrir/,
      /^capture/,
      /^arm-best/,
      /^done/,
      /^defend/,
      ...(turns % 7 > 4 ? [/^attack/] : []),
      /^play/,
      /^keep:i-/,
      /^attack/,
    ];
    await touch(page, wanted.map((pattern) => moves.find((move) => pattern.test(move))).find(Boolean) ?? moves[0]);
  }
  expect(
    openMatch(await exportRecord(page))
      .log()
      .map(({ kind }) => kind),
  ).toEqual(expect.arrayContaining(['fenrir-captured', 'fenrir-stays', 'score']));
  expect([await (await logOf(page)).innerText(), await page.locator('main i').count()]).toEqual([
    expect.stringContaining('<i>'),
    0,
  ]);
});

/** A game in which Player 1 has just beaten off an attack with two armed warriors. */
function beatenOff() {
  for (let seed = 1; ; seed++) {
    const [match, bot] = [createMatch('valhalla', { seed }), createBot('valhalla', 'casual', { seed })];
    while (!match.outcome) {
      if (match.moves('p1').filter((move) => move.startsWith('hold-back:')).length === 2) return match;
      const [seat] = match.toMove;
      match.play(seat, bot.choose(match.view(seat), match.moves(seat)));
    }
  }
}

browserTest('the set-up puts Fenrir first, and a winning defender keeps a warrior by touching it', async () => {
  const page = await visit(`${server.url}/#/new/valhalla`, { botless: true });
  await begin(page);
  expect(openMatch(await exportRecord(page)).view().options.fenrirFirst).toBe(true);
  const match = beatenOff();
  const [, keep] = match.moves('p1');
  await takeUp(page, server.url, match.record(), { p2: 'casual' });
  await touch(page, keep);
  await touch(page, 'ascend');
  const [before, after] = [match, openMatch(await exportRecord(page))].map((one) => one.view().players.p1);
  expect(after.warriors).toContain(keep.split(':')[1]);
  expect(after.valhalla).toHaveLength(before.valhalla.length + 1);
});

/** A game of three in which Player 1 is asked for a move that `isWanted`. */
function untilOffered(isWanted, options = {}) {
  for (let seed = 1; ; seed++) {
    const match = createMatch('valhalla', { options: { players: 3, ...options }, seed });
    const bot = createBot('valhalla', 'casual', { seed });
    while (!match.outcome) {
      if (match.moves('p1').some(isWanted)) return match;
      const [seat] = match.toMove;
      match.play(seat, bot.choose(match.view(seat), match.moves(seat)));
    }
  }
}

const onASmallPhone = async (match, device) => {
  const page = await visit(server.url, { ...SCREENS[0], botless: true, ...device });
  await takeUp(page, server.url, match.record(), { p2: 'casual', p3: 'casual' });
  return page;
};

/** In the page: the rules that show only in part. */
function cutRules() {
  const isCut = (rule) => rule.getBoundingClientRect().bottom > rule.parentElement.getBoundingClientRect().bottom + 1;
  return [...document.querySelectorAll('.face-rule')].filter(isCut).map((rule) => rule.textContent);
}

browserTest('a card that is too small for its rule shows none of it, and is read before it is played', async () => {
  const page = await onASmallPhone(untilOffered((move) => move === 'play:bear-cub'));
  expect(await page.evaluate(cutRules)).toEqual([]);
  await page.locator('.hand [data-leads="play:bear-cub"]').first().tap();
  expect(await page.locator('dialog .face-rule').innerText()).toContain('if given to capture Fenrir');
  await button(page, 'Play it').tap();
  await page.locator('.camp.own').getByText('Bear Cub', { exact: true }).first().waitFor();
  expect(await page.locator('dialog').count()).toBe(0);
});

browserTest('dice go onto a warrior’s weapons, and show there with forced colours', async () => {
  const match = untilOffered((move) => move === 'arm:berserker');
  const page = await onASmallPhone(match, { forcedColors: 'active' });
  await touch(page, 'arm:berserker');
  const axes = page.locator('.camp.own .armed .weapon-die.axe');
  await expect.poll(() => axes.count()).toBe(2);
  const { forcedColorAdjust, backgroundImage } = await axes.first().evaluate((die) => {
    const { forcedColorAdjust, backgroundImage } = getComputedStyle(die);
    return { forcedColorAdjust, backgroundImage };
  });
  expect(forcedColorAdjust).toBe('none');
  expect(backgroundImage).toContain('gradient');
});

browserTest('a player who has left is shown as out, without shields', async () => {
  const match = untilOffered((move) => move === 'draw');
  match.resign('p3');
  const camp = (await onASmallPhone(match)).locator('.camp.out');
  expect(await camp.innerText()).toMatch(/Player 3\s+Out/);
  expect(await camp.locator('.war-shield').count()).toBe(0);
});
