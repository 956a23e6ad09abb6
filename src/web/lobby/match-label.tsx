// What tells one match from another: its picture, its scenario, and the reader's side.

import { type ReactNode, useEffect, useState } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { words } from '../../engine/language/words.ts';
import { labels } from '../../engine/phrases.ts';
import { say } from '../messages/index.ts';
import { Avatar, type Look } from '../parts/avatar.tsx';
import { gameTitle, listingOf, loadTable } from '../tables/index.ts';
import { looksOf } from '../tables/looks.ts';

export interface Labelled {
  id: string;
  game: string;
  loadOptions(): unknown;
  isMine(seat: Seat): boolean;
}

interface Particulars {
  scenario: Phrase | undefined;
  sides: Phrase[];
  look: Look | undefined;
}

/** Only a game's own code can read its options. */
async function particularsOf({ game: id, loadOptions, isMine }: Labelled): Promise<Particulars> {
  const [table, stored] = await Promise.all([loadTable(id), loadOptions()]);
  const { game } = table;
  const options = game.options.parse(stored);
  const seats = game.seats(options);
  const mine = seats.filter(isMine);
  const scenario = table.scenarioOf?.(options);
  const own = looksOf(table, options, seats)[mine[0] ?? ''];
  const picture = scenario?.picture ?? own?.picture;
  return {
    scenario: scenario?.name,
    sides: mine.map((seat) => game.seatName(seat, options)),
    look: picture ? { picture, colour: own?.colour ?? listingOf(id)?.colour ?? 'gray' } : undefined,
  };
}

/** Until the particulars have come, or if they cannot, it has the game's title and emblem. */
export function MatchLabel({ match, children }: { match: Labelled; children: ReactNode }): ReactNode {
  const [particulars, setParticulars] = useState<Particulars>();
  const [first] = useState(match);
  useEffect(() => void particularsOf(first).then(setParticulars, () => undefined), [first]);
  const { scenario, sides = [], look } = particulars ?? {};
  const { emblem = icon('triquetra'), colour = 'gray' } = listingOf(match.game) ?? {};
  const title = gameTitle(match.game);
  return (
    <span className="match-label">
      <Avatar look={look ?? { picture: emblem, colour }} />
      <span>
        <b>{scenario ? words(scenario) : title}</b>
        <small>{words(labels(scenario && title, sides.length > 0 && say('you-play', { sides })))}</small>
        {children}
      </span>
    </span>
  );
}
