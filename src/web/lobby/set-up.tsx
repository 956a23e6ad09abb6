import { type ReactNode, useState } from 'react';
import type { BotName } from '../../bots/bot.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Game, Seat } from '../../engine/game.ts';
import { RunningMatch, rulesOf } from '../../engine/match.ts';
import type { Rules } from '../../engine/position.ts';
import { unguessable } from '../../engine/random.ts';
import { Choice, Flag } from '../parts/fields.tsx';
import { useAttempt, useLoaded } from '../parts/loading.ts';
import { Alert, Beam, Waiting } from '../parts/page.tsx';
import { RulesButton } from '../room/rules.tsx';
import { moveTo } from '../route.ts';
import { saveNew } from '../session/saves.ts';
import { loadTable } from '../tables/index.ts';
import { type Given, OptionsForm } from './options-form.tsx';

type Player = 'person' | BotName;

const PLAYERS: Record<Player, string> = {
  person: 'A person here',
  casual: 'Casual bot',
  strong: 'Strong bot',
  random: 'Random bot',
};

/** The rules for these options, or why there are none. */
export function tryRules(game: Game, given: Given): Rules | string {
  try {
    return rulesOf(game, given);
  } catch (error) {
    return messageOf(error);
  }
}

export default function SetUp({ id }: { id: string }): ReactNode {
  const table = useLoaded(() => loadTable(id));
  const [given, setGiven] = useState<Given>({});
  const [chosen, setChosen] = useState<Partial<Record<Seat, Player>>>({});
  const [realDice, setRealDice] = useState(false);
  const [attempt, failure] = useAttempt();
  if (!table) return <Waiting />;
  const { game } = table;
  const rules = tryRules(game, given);
  const seats = typeof rules === 'string' ? [] : rules.seats;
  const playerAt = (seat: Seat): Player =>
    chosen[seat] ?? (seat === seats[0] ? 'person' : game.cooperative ? 'strong' : 'casual');

  async function begin(): Promise<void> {
    const bots = Object.fromEntries(
      seats.map((seat) => [seat, playerAt(seat)]).filter(([, player]) => player !== 'person'),
    );
    moveTo('game', await saveNew(RunningMatch.start(game, given, unguessable).record(), { bots, realDice }));
  }

  return (
    <>
      <Beam title={game.title}>
        <RulesButton manual={table.manual} />
      </Beam>
      <main className="sheet parchment">
        <OptionsForm game={game} given={given} onChange={setGiven} />
        {typeof rules === 'string' ? (
          <Alert>{rules}</Alert>
        ) : (
          <fieldset>
            <legend>Who plays</legend>
            {seats.map((seat) => (
              <Choice
                key={seat}
                label={game.seatName(seat, rules.options)}
                value={playerAt(seat)}
                choices={PLAYERS}
                onChange={(player) => setChosen({ ...chosen, [seat]: player })}
              />
            ))}
            <Flag
              label="Roll real dice"
              help="Once the game is set up, the page asks what you rolled."
              value={realDice}
              onChange={setRealDice}
            />
          </fieldset>
        )}
        <Alert>{failure}</Alert>
        <button type="button" className="primary" disabled={seats.length === 0} onClick={() => attempt(begin)}>
          Begin
        </button>
      </main>
    </>
  );
}
