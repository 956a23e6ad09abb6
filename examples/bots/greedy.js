// A bot for Grendel & Beowulf that tries each move in an imagined match, and takes the one that leaves it best off.
import { imagineMatch } from 'meadhall';

function standingOf({ hits, space, handSize, attack }, seat) {
  const foe = seat === 'grendel' ? 'beowulf' : 'grendel';
  const distance = Math.abs(space.grendel - space.beowulf);
  return hits[seat] - hits[foe] + (attack ? 2 : 0) - (handSize[seat] > 4 ? distance / 10 : -distance / 10);
}

export default ({ seed }) => ({
  choose(view, moves) {
    const worths = moves.map((move) => {
      const trial = imagineMatch('grendel', view, { seed });
      trial.play(view.seat, move);
      return standingOf(trial.view(view.seat), view.seat);
    });
    return moves[worths.indexOf(Math.max(...worths))];
  },
});
