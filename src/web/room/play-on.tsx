import { type ReactNode, useState } from 'react';
import { usualBot } from '../../bots/bot.ts';
import type { Seat } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import type { branchAt } from '../../engine/match/branch.ts';
import type { Rules } from '../../engine/match/position.ts';
import type { History } from '../../engine/match/record.ts';
import { botsAmong, type Player, Players } from '../lobby/players.tsx';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { useAttempt } from '../parts/loading.ts';
import { goTo } from '../route.ts';
import { type Seating, saveNew } from '../session/saves.ts';
import { useSeated } from '../tables/table.ts';

interface Props {
  rules: Rules;
  /** The history up to here, or why there is none to play on from. */
  branch: ReturnType<typeof branchAt>;
  /** The bots of the original, where they are known. */
  bots: Seating['bots'] | undefined;
  viewer: Seat;
  onClose(): void;
}

export function PlayOn({ rules, branch, bots, viewer, onClose }: Props): ReactNode {
  const { game, options, seats } = rules;
  const [chosen, setChosen] = useState<Partial<Record<Seat, Player>>>({});
  const { looks } = useSeated();
  const [attempt] = useAttempt();
  const usualPlayer = (seat: Seat): Player => {
    if (bots) return bots[seat] ?? 'person';
    return seat === viewer ? 'person' : usualBot(game);
  };
  const playerAt = (seat: Seat): Player => chosen[seat] ?? usualPlayer(seat);
  const begin = async (history: History): Promise<void> =>
    goTo('game', await saveNew(history, { bots: botsAmong(seats, playerAt), realDice: false }));
  return (
    <Dialog title={t('play-on-from-here')} onClose={onClose}>
      {'obstacle' in branch ? (
        <p>{words(branch.obstacle)}</p>
      ) : (
        <>
          <p>
            {t('play-on-text', { move: branch.steps.length })} {game.hasSecrets(options) && t('play-on-secrets')}
          </p>
          <Players
            rules={rules}
            looks={looks}
            playerAt={playerAt}
            onChange={(seat, player) => setChosen({ ...chosen, [seat]: player })}
          />
          <Button className="primary" onClick={() => attempt(() => begin(branch))}>
            {t('begin')}
          </Button>
        </>
      )}
    </Dialog>
  );
}
