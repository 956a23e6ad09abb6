import { type ReactNode, useState } from 'react';
import type { BotName } from '../../bots/bot.ts';
import type { Seat } from '../../engine/game.ts';
import { RunningMatch } from '../../engine/match.ts';
import { unguessable } from '../../engine/random.ts';
import { callApi, hasServer, keepToken } from '../online/api.ts';
import { NameField } from '../online/name-field.tsx';
import { Flag } from '../parts/fields.tsx';
import { useAttempt, useLoaded } from '../parts/loading.ts';
import { Alert, Header, Waiting } from '../parts/page.tsx';
import { RulesButton } from '../room/rules.tsx';
import { moveTo } from '../route.ts';
import { type Seating, saveNew } from '../session/saves.ts';
import { settings } from '../settings.ts';
import { loadTable } from '../tables/index.ts';
import { type Given, OptionsForm, tryRules } from './options-form.tsx';
import { botsAmong, type Player, Players, usualBot } from './players.tsx';

export default function SetUp({ id }: { id: string }): ReactNode {
  const table = useLoaded(() => loadTable(id));
  const served = useLoaded(hasServer);
  const [given, setGiven] = useState<Given>({});
  const [chosen, setChosen] = useState<Partial<Record<Seat, Player>>>({});
  const [realDice, setRealDice] = useState(false);
  const [attempt, failure] = useAttempt();
  if (!table) return <Waiting />;
  const { game, quickStart } = table;
  const rules = tryRules(game, given);
  const seats = typeof rules === 'string' ? [] : rules.seats;
  const playerAt = (seat: Seat): Player => chosen[seat] ?? (seat === seats[0] ? 'person' : usualBot(game));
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

  async function playHere(options: unknown, seating: Seating): Promise<void> {
    moveTo('game', await saveNew(RunningMatch.start(game, options, unguessable).record(), seating));
  }

  function begin(): Promise<void> {
    const bots = botsAmong(seats, playerAt);
    return free.length > 0 ? invite(bots) : playHere(given, { bots, realDice });
  }

  return (
    <>
      <Header title={game.title}>
        <RulesButton table={table} />
      </Header>
      <main className="sheet parchment">
        {quickStart && (
          <fieldset className="quick-start">
            <legend>New here?</legend>
            <button
              type="button"
              className="primary"
              onClick={() => attempt(() => playHere(quickStart.options, { bots: quickStart.bots, realDice: false }))}
            >
              {quickStart.label}
            </button>
            <small>{quickStart.text}</small>
          </fieldset>
        )}
        <OptionsForm game={game} given={given} notes={table.optionNotes} onChange={setGiven} />
        {typeof rules === 'string' ? (
          <Alert>{rules}</Alert>
        ) : (
          <fieldset>
            <legend>Who plays</legend>
            <Players
              rules={rules}
              online={served}
              playerAt={playerAt}
              onChange={(seat, player) => setChosen({ ...chosen, [seat]: player })}
            />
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
