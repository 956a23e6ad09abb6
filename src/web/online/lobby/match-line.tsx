import type { ReactNode } from 'react';
import type { Summary } from '../../../engine/online.ts';
import { listed } from '../../../engine/words.ts';
import { href } from '../../route.ts';
import { gameTitle } from '../../tables/index.ts';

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
  const company = listed([...new Set(others.map(([, { name }]) => name))]);
  return (
    <li className="row">
      <span>
        <b>{gameTitle(match.game)}</b> · {status}
        <small>
          {company && `With ${company} · `}
          {detail}
        </small>
      </span>
      <a className={isUrgent ? 'button primary' : 'button'} href={href('online', match.id)}>
        {action}
      </a>
    </li>
  );
}
