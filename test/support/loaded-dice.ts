/** In the page: the dice show 5, 5 and 6 in turn. A roll of 16 always misses, so no duel ends before its test does. */
export function loadDice() {
  const real = crypto.getRandomValues.bind(crypto);
  const wordFor = (face) => ((face - 0.5) / 6) * 2 ** 32;
  // Only the dice fetch many words at a time.
  crypto.getRandomValues = (array) =>
    array.length > 16 ? array.map((_, index) => wordFor([5, 5, 6][index % 3])) : real(array);
}
