// Whether a table fits its screen.

/**
 * In the page: all that is wrong with the way that the room lies in the window. While a list is unfolded, its answers
 * are the ones that count. So are the `magnified` ones, and then no zone stands in for them.
 */
export function misfitsOnPage(magnified) {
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
  const scrollerOf = (thing) => {
    let parent = thing.parentElement;
    while (parent && !/auto|scroll/.test(getComputedStyle(parent).overflowX)) parent = parent.parentElement;
    return parent?.closest('.table') ? parent : undefined;
  };
  for (const piece of all('.table button').map((one) => scrollerOf(one) ?? one))
    if (!isWithin(boxOf(piece), board)) found.push(`${nameOf(piece)} is off the board`);

  // Only a long story may scroll.
  for (const part of all('.scene > :not(.story-card)'))
    if (!isWithin(boxOf(part), board) || part.scrollHeight > part.clientHeight + 4)
      found.push(`the scene “${part.textContent.slice(0, 40)}” is cut off`);

  const byFinger = matchMedia('(pointer: coarse)').matches;
  function measure(name, { width, height }) {
    if (Math.min(width, height) < FINGER) found.push(`${name} is ${Math.round(width)} × ${Math.round(height)}`);
  }
  function partInView(onAMap) {
    const [box, frame] = [boxOf(onAMap), boxOf(onAMap.ownerSVGElement)];
    return {
      width: Math.min(box.right, frame.right) - Math.max(box.left, frame.left),
      height: Math.min(box.bottom, frame.bottom) - Math.max(box.top, frame.top),
    };
  }
  function checkSpot(spot) {
    const centre = new DOMPoint(...centreOf(boxOf(spot)));
    const touched = document.elementFromPoint(centre.x, centre.y);
    if (!spot.ownerSVGElement.contains(touched)) found.push(`${nameOf(spot)} is out of view`);
    else if (nameOf(touched.closest('.spot') ?? spot) !== nameOf(spot)) found.push(`${nameOf(spot)} is covered`);
    if (!byFinger) return;
    const zones = magnified ? [] : all('.zone');
    const zone = zones.find((one) => one.isPointInFill(centre.matrixTransform(one.getScreenCTM().inverse())));
    measure(zone ? `the zone of ${nameOf(spot)}` : nameOf(spot), partInView(zone ?? spot));
  }
  function checkButton(answer) {
    // A hand may scroll, and so may a wizard's book.
    if (scrollerOf(answer) || answer.closest('.spell-book'))
      answer.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    const touched = document.elementFromPoint(...centreOf(boxOf(answer)));
    const frame = answer.closest('dialog') ? boxOf(answer.closest('dialog')) : screen;
    if (!isWithin(boxOf(answer), frame) || !answer.contains(touched)) found.push(`${nameOf(answer)} is out of view`);
  }
  const unfolded = all('.folded button');
  const laidOut = all(
    ':is(.table, .dock) :is([data-move], [data-shortcut], [data-leads]):not([inert], [inert] *)',
  ).filter(() => !document.querySelector('dialog'));
  for (const answer of magnified ?? (unfolded.length > 0 ? unfolded : laidOut))
    if (answer.matches('.spot')) checkSpot(answer);
    else checkButton(answer);

  if (byFinger)
    for (const target of all('.room :is(button, a, select, summary, input:not([type=checkbox], [type=radio]))'))
      measure(nameOf(target), boxOf(target));
  return found;
}

/** In the page: the answers that lie in a zone. */
export function answersInZone(zone) {
  return [...document.querySelectorAll('.spot:is([data-move], [data-leads])')].filter((spot) => {
    const { x, y, width, height } = spot.getBBox();
    return zone.isPointInFill(new DOMPoint(x + width / 2, y + height / 2));
  });
}

/** In the page. */
export function middleOfFirst([element]) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** In the page: the moves of those spots that reach over their map's frame. */
export function cutOff(spots) {
  const isCut = (spot) => {
    const [box, frame] = [spot, spot.ownerSVGElement].map((one) => one.getBoundingClientRect());
    return box.left < frame.left || box.top < frame.top || box.right > frame.right || box.bottom > frame.bottom;
  };
  return spots.filter(isCut).map(({ dataset }) => dataset.move);
}
