import type { ReactNode } from 'react';
import { getOrMake } from '../../../engine/cache.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { words } from '../../../engine/language/words.ts';
import type { Summary } from '../../../engine/online.ts';
import { labels } from '../../../engine/phrases.ts';
import { type Labelled, MatchLabel } from '../../lobby/match-label.tsx';
import { say } from '../../messages/index.ts';
import { href } from '../../route.ts';
import { ask, matchPath } from '../connection/api.ts';
import { sitterName } from '../sitters.ts';

/** Options never change, and may hold a large file. So the lists leave them out, and each is fetched once. */
const optionsById = new Map<string, Promise<unknown>>();

async function fetchOptions(id: string): Promise<unknown> {
  try {
    return (await ask<{ options: unknown }>(matchPath(id, '/options'))).options;
  } catch (error) {
    optionsById.delete(id);
    throw error;
  }
}

export const labelledMatch = ({ id, game, mine }: Summary): Labelled => ({
  id,
  game,
  loadOptions: () => getOrMake(optionsById, id, fetchOptions),
  isMine: (seat) => mine.includes(seat),
});

export function companyOf({ sitters, mine }: Summary): Phrase {
  const others = Object.entries(sitters).filter(([seat, { name }]) => name && !mine.includes(seat));
  const company = [...new Set(others.map(([, sitter]) => sitterName(sitter)))];
  return company.length > 0 ? say('with-company', { company }) : '';
}

interface Props {
  match: Summary;
  status: ReactNode;
  detail: string;
  action: string;
  isUrgent?: boolean;
}

/** A match in one of the lobby's lists. */
export const MatchLine = ({ match, status, detail, action, isUrgent }: Props): ReactNode => (
  <li className="row">
    <MatchLabel match={labelledMatch(match)}>
      {status}
      <small>{words(labels(companyOf(match), detail))}</small>
    </MatchLabel>
    <a className={isUrgent ? 'button primary' : 'button'} href={href('online', match.id)}>
      {action}
    </a>
  </li>
);
