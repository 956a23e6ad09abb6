// Whether a table fits its screen.

/** In the page: all that is wrong with the way that the room lies in the window. */
export function misfitsOnPage() {
  const FINGER = 43.5;
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) => (element.dataset.move ?? element.ariaLabel ?? element.textContent).slice(0, 40);
  const isWithin = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.top >= outer.top - 1 &&
    inner.right <= outer.right + 1 &&
    inner.bottom <= outer.bottom + 1;
  const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const found = [];

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push('the page scrolls');
  for (const part of all('.table, .dock, .tab-bar, .header'))
    if (!isWithin(boxOf(part), screen)) found.push(`${part.className} is cut off`);
  const board = boxOf(document.querySelector('.table'));
  const share = (board.width * board.height) / (innerWidth * innerHeight);
  if (share < 0.42) found.push(`the board has only ${Math.round(share * 100)}% of the window`);
  for (const piece of all('.table button'))
    if (!isWithin(boxOf(piece), board)) found.push(`${nameOf(piece)} is off the board`);

  for (const answer of all(':is(.table, .dock) :is([data-move], [data-shortcut], [data-leads])')) {
    if (answer.closest('[inert]')) continue;
    const isOnAMap = answer.matches('.spot');
    // The raven flies to any space of the map, which cannot all be in view at once.
    if (isOnAMap && answer.dataset.leads?.startsWith('raven')) continue;
    const touched = document.elementFromPoint(...centreOf(boxOf(answer)));
    const isInView = isOnAMap
      ? touched?.closest('.chart')
      : isWithin(boxOf(answer), screen) && answer.contains(touched);
    if (!isInView) found.push(`${nameOf(answer)} is out of view`);
  }

  if (matchMedia('(pointer: coarse)').matches)
    for (const target of all('.room :is(button, a, select, summary, input:not([type=checkbox], [type=radio]))')) {
      const { width, height } = boxOf(target);
      if (Math.min(width, height) < FINGER)
        found.push(`${nameOf(target)} is ${Math.round(width)} × ${Math.round(height)}`);
    }
  return found;
}
