import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import type { Summary } from '../../../engine/online.ts';
import { labels } from '../../../engine/phrases.ts';
import { say } from '../../messages/index.ts';
import { href } from '../../route.ts';
import { gameTitle } from '../../tables/index.ts';
import { sitterName } from '../sitters.ts';

interface Props {
  match: Summary;
  status: ReactNode;
  detail: string;
  action: string;
  isUrgent?: boolean;
}

/** A match in one of the lobby's lists. */
export function MatchLine({ match, status, detail, action, isUrgent }: Props): ReactNode {
  const others = Object.entries(match.sitters).filter(([seat, { name }]) => name && !match.mine.includes(seat));
  const company = [...new Set(others.map(([, sitter]) => sitterName(sitter)))];
  return (
    <li className="row">
      <span>
        <b>{gameTitle(match.game)}</b> · {status}
        <small>{words(labels(company.length > 0 && say('with-company', { company }), detail))}</small>
      </span>
      <a className={isUrgent ? 'button primary' : 'button'} href={href('online', match.id)}>
        {action}
      </a>
    </li>
  );
}
