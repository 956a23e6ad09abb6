import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { createMatch } from '../../src/index.ts';
import { mainAnswer } from '../../src/web/tables/classics/main-answer.ts';
import {
  begin,
  browserTest,
  button,
  logOf,
  offered,
  openSheet,
  PHONE,
  pickFile,
  takeUp,
  told,
  touch,
  visit,
} from '../support/browser.ts';
import { sharedServer } from '../support/command.ts';
import { newcomersMove } from '../support/games/cave.ts';

const server = await sharedServer();

browserTest('a scenario is finished by clicking', async () => {
  const page = await visit(`${server.url}/#/new/classics`);
  await begin(page, { Scenario: 'dragon' });
  for (let moves = await offered(page); moves.length > 0; moves = await offered(page)) {
    await touch(
      page,
      [/^attack/, /^stand/, /^stay/, /^pass/, /^go:-6,0/, /^last/]
        .map((wanted) => moves.find((move) => wanted.test(move)))
        .find(Boolean) ?? moves[0],
    );
  }
  expect(await page.locator('.ending').innerText()).toMatch(/dragon is slain|No warrior is left/);
});

browserTest('a duel of wizards is finished on a phone, out of the spell book', async () => {
  const page = await visit(`${server.url}/#/new/classics`, PHONE);
  await begin(page, { Scenario: 'singers' });
  const book = await openSheet(page, 'spells');
  // Three dice show 13 or less in 181 of 216 rolls.
  expect(await book.locator('li', { hasText: 'Summon Bear' }).innerText()).toMatch(/ST 4, then 1 a turn.*hexes.*84%/s);
  expect(await book.innerText()).not.toContain('Summon Wolf');
  await page.locator('[data-sheet=spells]').click();
  const wanted = [/^cast:magic-fist/, /^st:3/, /^attack/, /^stand/, /^stay/, /^first/, /^pass/];
  for (let moves = await offered(page); moves.length > 0; moves = await offered(page))
    await touch(page, wanted.map((one) => moves.find((move) => one.test(move))).find(Boolean) ?? moves[0]);
  expect(await page.locator('.ending').innerText()).toMatch(/last side standing|draw/i);
  expect(await (await logOf(page)).innerText()).toMatch(/casts|calls up/);
});

browserTest('on a shared device, the map’s frame does not tell where an invisible wizard went', async () => {
  const sides = {
    red: [{ name: 'Groa', st: 20, dx: 15, iq: 12, spells: ['invisibility'], at: [0, 0] }],
    blue: [{ name: 'Ulf', st: 12, dx: 8, ma: 2, at: [2, 0] }],
  };
  const match = createMatch('classics', { options: { custom: { board: 'wizard', sides } }, seed: 1 });
  while (match.view().turn < 2 || !match.moves('red').includes('go:-9,0')) {
    const [seat] = match.toMove;
    const wanted = ['cast:invisibility:groa', seat === 'red' ? 'first' : 'last', 'keep', 'stay', 'pass'];
    match.play(
      seat,
      wanted.find((move) => match.moves(seat).includes(move)),
    );
  }
  const framesAfter = async (move) => {
    const page = await visit(server.url, { ...PHONE, settings: { askFacing: true } });
    const frame = () => page.locator('.chart > svg > g').getAttribute('transform');
    await takeUp(page, server.url, match.record());
    await button(page, /show my side$/).click();
    await page.locator(`[data-move="${move}"]`).dispatchEvent('click');
    await page.locator('[data-move^=face]').first().waitFor();
    const own = await frame();
    await touch(page, 'stay');
    await button(page, /show my side$/).waitFor();
    const covered = await frame();
    await button(page, /show my side$/).click();
    await offered(page);
    return { own, others: [covered, await frame()] };
  };
  const [west, east] = [await framesAfter('go:-2,2'), await framesAfter('go:4,-1')];
  expect(west.own).not.toBe(east.own);
  expect(west.others).toEqual(east.others);
});

browserTest('a scenario file is picked, its faults are named, and its names stay text', async () => {
  const page = await visit(`${server.url}/#/new/classics`);
  const duel = readFileSync('examples/classics/duel.yaml', 'utf8');
  await pickFile(page, 'duel.yaml', duel.replace('broadsword', 'battleaxe'));
  expect(await page.getByRole('alert').innerText()).toMatch(/Line 6.*too heavy/);
  expect(await button(page, 'Begin').isDisabled()).toBe(true);
  await pickFile(page, 'duel.yaml', duel.replace('Ragna', '"<i>Ragna</i>"'));
  await begin(page, { Blue: 'strong' });
  expect(await page.locator('.rosters').innerText()).toContain('<i>Ragna</i>');
});

/** Groa's fight against a slow Ulf, played until she has a move that begins so. */
function groaAbout(groa, ulf, opening, wanted) {
  const sides = {
    red: [{ name: 'Groa', st: 20, dx: 15, iq: 12, ma: 6, at: [0, 0], facing: 0, ...groa }],
    blue: [{ name: 'Ulf', st: 12, dx: 8, ma: 2, facing: 3, ...ulf }],
  };
  const match = createMatch('classics', { options: { custom: { board: 'melee', sides } }, seed: 1 });
  while (!match.moves('red').some((move) => move.startsWith(opening))) {
    const [seat] = match.toMove;
    match.play(
      seat,
      [...wanted, 'first', 'stay', 'pass'].find((move) => match.moves(seat).includes(move)),
    );
  }
  return match.record();
}

browserTest('a short cut through a fire is chosen on the field', async () => {
  const fire = ['cast:3-hex-fire', 'at:2,0', 'at:2,-1', 'at:1,1'];
  const page = await visit(server.url, { ...PHONE, botless: true });
  await takeUp(page, server.url, groaAbout({ spells: ['3-hex-fire'] }, { at: [4, 0] }, 'dash:', fire), {
    blue: 'casual',
  });
  await button(page, 'Take a short cut').tap();
  const onTheField = page.locator('.chart .target');
  expect(await onTheField.evaluateAll((hexes) => hexes.map(({ dataset }) => dataset.move))).toEqual([
    'dash:3,0',
    'dash:2,1',
    'dash:3,-1',
  ]);
  await page.locator('.chart [data-move="dash:3,0"]').dispatchEvent('click');
  await told(page, /Groa takes 2 hits/);
});

browserTest('the book counts the range to a figure that is still to be chosen', async () => {
  const page = await visit(server.url, { botless: true });
  await takeUp(page, server.url, groaAbout({ spells: ['blur'] }, { at: [5, 0] }, 'cast:', []), { blue: 'casual' });
  await button(page, /Cast a spell/).click();
  await page.getByRole('dialog').getByRole('button', { name: /^Blur/ }).click();
  // DX 15 less 5 hexes: three dice show 10 or less in half of all rolls.
  expect(await page.getByRole('dialog').locator('[data-move="cast:blur:?"]').innerText()).toMatch(/up to 50%/);
});

/** The cave as a newcomer plays it, up to the first question for which this holds. */
function caveUntil(isReached) {
  const match = createMatch('classics', { options: { scenario: 'cyclops' }, seed: 1 });
  for (;;) {
    const [view, moves] = [match.view('odysseus'), match.moves('odysseus')];
    if (isReached(mainAnswer(view, moves))) return match.record();
    match.play('odysseus', newcomersMove(view, moves, mainAnswer(view, moves)));
  }
}

browserTest('the cave says what to do, points to the stone, and has its winning move in plain sight', async () => {
  const page = await visit(server.url, { ...PHONE, viewport: { width: 375, height: 553 }, botless: true });
  await takeUp(
    page,
    server.url,
    caveUntil((main) => main?.startsWith('go:')),
  );
  expect(await page.locator('.standing-bar').innerText()).toMatch(/Turn 1\/100.*Run for the stone/s);
  // The board is turned, so the stone lies below.
  const angle = await page.locator('.signposts b').evaluate(({ style }) => Number.parseFloat(style.rotate));
  expect(Math.sin(angle)).toBeGreaterThan(0.9);
  await button(page, 'Run for the stone').tap();
  await told(page, /Sailor \d moves \d+ hexes/);
  await takeUp(
    page,
    server.url,
    caveUntil((main) => main === 'cast:control-person:polyphemos'),
  );
  expect(await page.locator('.dock .primary').innerText()).toMatch(/Ask him to move the stone\s+\d+% to win/);
});

browserTest('arrows point their own ways, a chance hides no face, and a wizard’s one step stands out', async () => {
  const page = await visit(server.url, { ...PHONE, botless: true });
  await takeUp(page, server.url, groaAbout({ spells: ['blur'] }, { at: [1, 0] }, 'disengage:', []), { blue: 'casual' });
  const turns = await page
    .locator('[data-move^=disengage] .sign')
    .evaluateAll((arrows) => arrows.map((arrow) => Math.round(arrow.transform.baseVal[1].angle)));
  expect(turns.toSorted((a, b) => a - b)).toEqual([60, 120, 180, 240, 300]);
  const [tag, face] = await Promise.all(
    ['.tag', '.side-1 :is(.portrait, .likeness)'].map((part) => page.locator(part).boundingBox()),
  );
  expect(tag.y + tag.height).toBeLessThanOrEqual(face.y);
  const strengthAbove = await page.locator('.side-0 .gauge').boundingBox();
  expect(strengthAbove.y + strengthAbove.height).toBeLessThanOrEqual(tag.y + 1);
  await takeUp(page, server.url, groaAbout({ spells: ['blur'] }, { at: [6, 0] }, 'go:', []), { blue: 'casual' });
  expect(await page.locator('.target.keeps-more').count()).toBe(6);
});
