// Plays through a game inside the page, and checks at each question that the table fits the screen.

import { misfitsOnPage } from './fit.ts';

/** In the page. Without `steps`, it follows a lesson's pointer. Each misfit is reported once, with its first step. */
async function walkInPage(steps) {
  const found = new Map();
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const last = (selector, suits = () => true) =>
    [...(document.querySelector('dialog') ?? document).querySelectorAll(selector)].findLast(
      (thing) => !thing.closest('[inert]') && suits(thing),
    );
  const press = (thing) => thing.dispatchEvent(new MouseEvent('click', { bubbles: true }));

  // The tallest notice that the room allows.
  const notice = Object.assign(document.createElement('section'), { className: 'notice parchment' });
  notice.innerHTML = `<div>${'A notice with many words. '.repeat(30)}</div>`;
  document.querySelector('.notices').append(notice);

  function nextToTouch(step) {
    if (!step) return last('[data-pointed]');
    const suits = ({ dataset }) => [undefined, step.seat].includes(dataset.seat);
    return (
      last(`[data-move="${step.move}"]`, suits) ?? last(`[data-leads~="${step.move}"]:not([aria-pressed=true])`, suits)
    );
  }

  async function waitFor(step) {
    for (let start = Date.now(); Date.now() - start < 5000; await drawn()) {
      const thing = nextToTouch(step);
      if (thing || (!step && !document.querySelector('.lesson, .go-on'))) return thing;
      const goOn = last('.go-on');
      if (goOn) {
        await check(`in a scene before ${JSON.stringify(step)}`);
        press(goOn);
        start = Date.now();
      }
      // The cover between players, or a warning.
      const answer = document.querySelector('dialog :is(.primary, .danger):not([data-move])');
      if (answer) press(answer);
    }
    throw new Error(`Nothing leads to ${JSON.stringify(step)}.`);
  }

  async function check(where) {
    await drawn();
    for (const misfit of window.misfitsOnPage()) if (!found.has(misfit)) found.set(misfit, where);
  }

  let number = 0;
  for (let depth = 0; !steps || number < steps.length; ) {
    const step = steps?.[number];
    if (!(await waitFor(step))) break;
    await check(`before step ${number} (${step?.move ?? 'of the lesson'})`);
    const thing = await waitFor(step);
    const plays = thing.dataset.move !== undefined;
    press(thing);
    await new Promise((done) => setTimeout(done));
    [number, depth] = plays ? [number + 1, 0] : [number, depth + 1];
    if (depth > 4) throw new Error(`The way to ${JSON.stringify(step)} goes in a circle.`);
  }
  for (await check('at the end'); last('.go-on'); await check('at the end')) press(last('.go-on'));
  return { played: number, misfits: [...found].slice(0, 25).map(([misfit, where]) => `${where}: ${misfit}`) };
}

export async function walk(page, steps) {
  await page.evaluate(`window.misfitsOnPage = ${misfitsOnPage}; 0`);
  return page.evaluate(walkInPage, steps);
}
