import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { tavernTurmoil } from '../../src/games/andor/tavern-turmoil/index.ts';
import { createMatch } from '../../src/index.ts';
import {
  begin,
  browserTest,
  button,
  exportRecord,
  longBrowserTest,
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
import { outOfTurnIn } from '../support/games/legend.ts';
import { loadDice, wordFor, wordsFor } from '../support/loaded-dice.ts';
import { cutRecord, unpacked } from '../support/released.ts';

const server = await sharedServer();
const setUp = `${server.url}/#/new/tavern-turmoil`;

longBrowserTest('a won example is played through the real controls', { timeout: 300_000 }, async () => {
  const record = JSON.parse(readFileSync('examples/tavern-turmoil/fog-gor-varkur.json', 'utf8'));
  const { heroes, task, enemy } = record.options;
  const page = await visit(setUp, { botless: true, settings: { autoPass: false } });
  await page.evaluate(loadDice, Object.values(wordsFor(tavernTurmoil, record)).flat());
  const party = Object.fromEntries(
    ['warrior', 'archer', 'dwarf', 'wizard'].map((id) => [`The ${id}`, heroes.includes(id)]),
  );
  await begin(page, {
    ...party,
    Task: task,
    'Final enemy': enemy,
    ...Object.fromEntries(heroes.map((id) => [id[0].toUpperCase() + id.slice(1), 'person'])),
  });
  // One person plays all heroes here, so the table agrees for them.
  for (const { seat, move } of record.steps.filter((step) => step.move !== 'agree')) {
    await touch(page, move, seat);
    if (await page.getByRole('dialog').count()) await button(page, 'Do it anyway').click();
  }
  expect(await page.locator('.ending').innerText()).toMatch(/Victory[\s\S]*Gilda is cured/i);
  expect(await (await openSheet(page, 'goals')).innerText()).not.toMatch(/sunrise/i);
  expect(await page.locator('.goal-list .met').allInnerTexts()).toEqual(
    expect.arrayContaining([expect.stringMatching(/Cure Gilda/), expect.stringMatching(/Defeat .*Varkur/)]),
  );
});

browserTest(
  'a far space shows its way and cost, the move can be taken back, and a fatal sunrise is warned of',
  async () => {
    const page = await visit(setUp, { ...PHONE, botless: true });
    await begin(page, { Task: 'spell', 'The archer': false, 'The wizard': false, Dwarf: 'person' });
    for (const move of ['gold:dwarf:3', 'strength:dwarf:2']) await touch(page, move);
    await button(page, /^Space 66/).dispatchEvent('click');
    expect(await page.locator('.journey').innerText()).toMatch(/7 hours/);
    await button(page, 'Go to 66').tap();
    await page.locator('.chip[data-leads*="take:dwarves-gem"]').waitFor();
    await button(page, 'Undo').tap();
    await page.getByText(/On 72 at hour 0/).waitFor();
    for (let n = 0; n < 40 && (await page.getByRole('dialog').count()) === 0; n++)
      await page
        .locator('.dock [data-move]:not([data-move^=well], [data-move^=take]), .chip[data-move]')
        .last()
        .click();
    expect(await page.getByRole('dialog').innerText()).toMatch(/sunrise would lose the legend.*not cured/);
  },
);

browserTest(
  'gold is shared out in one step, a hopeless fight is not the main answer, and one touch fights on',
  async () => {
    const page = await visit(setUp, { ...PHONE, botless: true });
    await begin(page, { Task: 'spell', 'The archer': false, 'The wizard': false, Dwarf: 'person' });
    for (const name of ['Share it out…', 'More gold for Warrior', 'All gold for Dwarf', 'Done'])
      await button(page, name).click();

    for (const move of ['strength:dwarf:2', 'go:18', 'go:17', 'stop', 'go:34', 'go:35', 'go:33', 'stop'])
      await touch(page, move);
    await button(page, /^Warrior’s board: .*1 gold/).waitFor();
    // The dwarf has 4 + 1 and the Gor 2 + 2, so each round takes one of its 4 willpower.
    await page.evaluate(
      loadDice,
      [1, 1, 1, 2].map((face) => wordFor(face - 1, 6)),
    );
    await touch(page, 'fight:17');
    expect(await page.getByRole('region', { name: 'The battle' }).textContent()).toContain('The Gor has 3 willpower.');
    await button(page, /^Fight it out/).click();
    await button(page, 'Dwarf: +2 gold').last().click();
    const hopeless = button(page, /^Fight the Skral on 33.*\d% to win/);
    expect(await hopeless.getAttribute('class')).not.toContain('primary');
  },
);

browserTest('a bot takes a free action in a person’s turn', async () => {
  const match = createMatch('tavern-turmoil', { seed: 1, options: { heroes: ['dwarf', 'warrior'], task: 'spell' } });
  for (const move of ['gold:dwarf:3', 'strength:dwarf:2', 'pass']) match.play('dwarf', move);
  for (const move of ['go:34', 'go:35', 'stop']) match.play('warrior', move);
  const page = await visit(server.url);
  await takeUp(page, server.url, match.record(), { warrior: 'casual' });
  await touch(page, 'drop:gold');
  await told(page, 'Warrior empties the well.');
  expect(outOfTurnIn(JSON.parse(await exportRecord(page)))).toMatchObject([{ seat: 'warrior', move: 'well' }]);
});

browserTest(
  'a goal opens its card with this party’s numbers, and the rules keep all cards behind a warning',
  async () => {
    const page = await visit(setUp);
    await begin(page, { Task: 'spell', 'Final enemy': 'varkur', 'The wizard': false });
    const dialog = page.getByRole('dialog');
    await button(page, /^Cure Gilda: the spell/).click();
    expect(await dialog.getByRole('article').innerText()).toContain('Bring 4 gems to the mine');
    expect(await dialog.innerText()).not.toContain('Varkur');
    await button(page, 'Close').click();
    await button(page, 'Rules').click();
    await button(page, 'All cards').click();
    expect([await dialog.innerText(), await dialog.getByRole('article').count()]).toEqual([
      expect.stringMatching(/Spoilers/),
      0,
    ]);
    await button(page, 'Show me all the same').click();
    await page.getByLabel('With the numbers for').selectOption('2');
    await button(page, 'Varkur').click();
    expect(await dialog.getByRole('article').innerText()).toContain('He starts on 56');
  },
);

browserTest('a released record in mid-battle with Irlok opens on a phone, with his cards, and plays on', async () => {
  const page = await visit(server.url, PHONE);
  await pickFile(page, 'old.json', unpacked('records/battle-irlok.json'));
  await page.getByRole('region', { name: 'The battle' }).waitFor();
  for (const name of ['Menu', 'Cards']) await button(page, name).tap();
  await page.getByRole('combobox', { name: 'Card' }).selectOption('heavy-combat');
  expect(await page.getByRole('article').innerText()).toMatch(/He rages[\s\S]*He sees double[\s\S]*He clings/i);
  while (await page.getByRole('dialog').count()) await button(page, 'Close').last().tap();
  await touch(page, (await offered(page))[0]);
  expect(JSON.parse(await exportRecord(page)).steps).toHaveLength(cutRecord('battle-irlok').steps.length + 1);
});

browserTest('the tracker sends the raven in another hero’s turn, and his board shows that it has flown', async () => {
  const page = await visit(setUp);
  await begin(page, {
    Task: 'spell',
    'The tracker': true,
    'The archer': false,
    'The wizard': false,
    Tracker: 'person',
    Dwarf: 'person',
  });
  for (const move of ['gold:dwarf:3', 'strength:dwarf:2']) await touch(page, move);
  await touch(page, 'raven:47', 'tracker');
  await told(page, 'The fog on 47 holds');
  await button(page, /^Tracker’s board/).click();
  expect(await button(page, /The raven.*used today/).count()).toBe(1);
});

/** The dwarf has bought a falcon, and sent it to the warrior, who has 7 gold. */
function falconSent() {
  const options = { heroes: ['dwarf', 'warrior'], task: 'spell', difficulty: 'easy' };
  const match = createMatch('tavern-turmoil', { seed: 1, options });
  const shares = ['gold:dwarf:1', 'gold:dwarf:1', 'gold:warrior:7', 'strength:dwarf:2'];
  for (const move of [...shares, 'go:18', 'stop', 'buy:falcon', 'falcon:warrior']) match.play('dwarf', move);
  return match;
}

browserTest(
  'one touch fetches gold by falcon from my other hero or a companion, and I am asked for my own',
  async () => {
    const page = await visit(server.url, PHONE);
    for (const bots of [{}, { warrior: 'casual' }]) {
      await takeUp(page, server.url, falconSent().record(), bots);
      await touch(page, 'fetch:gold');
      await button(page, /^Dwarf’s board: .*1 gold/).waitFor();
    }
    const asked = falconSent();
    asked.play('dwarf', 'fetch:gold');
    await takeUp(page, server.url, asked.record(), { dwarf: 'casual' });
    await page.getByText('Dwarf asks Warrior for 1 gold.').waitFor();
    await touch(page, 'refuse');
    await told(page, 'Warrior refuses.');
    expect(await button(page, /^Warrior’s board: .*7 gold/).count()).toBe(1);
  },
);
