import { type ReactNode, useState } from 'react';
import type { BotName } from '../../bots/bot.ts';
import type { Seat } from '../../engine/game.ts';
import { RunningMatch } from '../../engine/match.ts';
import { unguessable } from '../../engine/random.ts';
import { callApi, hasServer, keepToken } from '../online/api.ts';
import { NameField } from '../online/name-field.tsx';
import { Choice, Flag } from '../parts/fields.tsx';
import { useAttempt, useLoaded } from '../parts/loading.ts';
import { Alert, Header, Waiting } from '../parts/page.tsx';
import { RulesButton } from '../room/rules.tsx';
import { moveTo } from '../route.ts';
import { saveNew } from '../session/saves.ts';
import { settings } from '../settings.ts';
import { loadTable } from '../tables/index.ts';
import { type Given, OptionsForm, tryRules } from './options-form.tsx';

type Player = 'person' | 'friend' | BotName;

const BOTS = { casual: 'Casual bot', strong: 'Strong bot', random: 'Random bot' };

export default function SetUp({ id }: { id: string }): ReactNode {
  const table = useLoaded(() => loadTable(id));
  const served = useLoaded(hasServer);
  const [given, setGiven] = useState<Given>({});
  const [chosen, setChosen] = useState<Partial<Record<Seat, Player>>>({});
  const [realDice, setRealDice] = useState(false);
  const [attempt, failure] = useAttempt();
  if (!table) return <Waiting />;
  const { game } = table;
  const rules = tryRules(game, given);
  const seats = typeof rules === 'string' ? [] : rules.seats;
  const playerAt = (seat: Seat): Player =>
    chosen[seat] ?? (seat === seats[0] || game.cooperative ? 'person' : 'casual');

  const players = { person: 'A person here', ...(served && { friend: 'A friend, online' }), ...BOTS } as Record<
    Player,
    string
  >;
  const free = seats.filter((seat) => playerAt(seat) === 'friend');

  async function invite(bots: Record<Seat, BotName>): Promise<void> {
    const { name } = settings.get();
    if (!name.trim()) throw new Error('Give your name first.');
    const match = await callApi<{ id: string; seats: Record<Seat, string> }>('', '', {
      game: id,
      options: given,
      bots,
      free,
      name,
    });
    for (const token of Object.values(match.seats)) keepToken(match.id, token);
    moveTo('online', match.id);
  }

  async function begin(): Promise<void> {
    const bots = Object.fromEntries(
      seats.map((seat) => [seat, playerAt(seat)]).filter(([, player]) => player !== 'person' && player !== 'friend'),
    );
    if (free.length > 0) await invite(bots);
    else moveTo('game', await saveNew(RunningMatch.start(game, given, unguessable).record(), { bots, realDice }));
  }

  return (
    <>
      <Header title={game.title}>
        <RulesButton table={table} />
      </Header>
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
                choices={players}
                onChange={(player) => setChosen({ ...chosen, [seat]: player })}
              />
            ))}
            {free.length > 0 ? (
              <NameField />
            ) : (
              <Flag
                label="Roll real dice"
                help="Once the game is set up, the page asks what you rolled."
                value={realDice}
                onChange={setRealDice}
              />
            )}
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
