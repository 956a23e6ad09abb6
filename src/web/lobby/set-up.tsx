import { type ReactNode, useState } from 'react';
import { usualBot } from '../../bots/bot.ts';
import type { BotName } from '../../bots/names.ts';
import { isGroup } from '../../engine/files/schema.ts';
import type { Seat } from '../../engine/game.ts';
import { words } from '../../engine/language/words.ts';
import { RunningMatch } from '../../engine/match/match.ts';
import { labels } from '../../engine/phrases.ts';
import { unguessable } from '../../engine/random.ts';
import { unpack } from '../link-encoding.ts';
import { say, t } from '../messages/index.ts';
import { ask, hasServer } from '../online/connection/api.ts';
import { ListingFlag, PacePicks } from '../online/lobby/table-fields.tsx';
import { NameField } from '../online/name-field.tsx';
import { Button } from '../parts/button.tsx';
import { Flag } from '../parts/forms/fields.tsx';
import { useAttempt, useLoaded } from '../parts/loading.ts';
import { Alert, Header, Waiting } from '../parts/page.tsx';
import { RulesButton } from '../room/rules.tsx';
import { moveTo, type PageProps } from '../route.ts';
import { type Seating, saveNew } from '../session/saves.ts';
import { settings } from '../settings.ts';
import { loadTable } from '../tables/index.ts';
import { looksOf } from '../tables/looks.ts';
import type { TableModule } from '../tables/table.ts';
import { type Choices, keepChoices, lastChoices } from './last-choices.ts';
import { OptionsForm, tryRules } from './options-form.tsx';
import type { Source } from './own-file.tsx';
import { botsAmong, PLAYERS, type Player, Players } from './players.tsx';

function whoPlays(players: Player[]): string {
  const seatsOf = (player: Player): number => players.filter((other) => other === player).length;
  const counted = [...new Set(players)].map((one) => say('seats-of', { player: PLAYERS[one], seats: seatsOf(one) }));
  return words(labels(...counted));
}

interface Props {
  table: TableModule;
  served: boolean;
  /** What the address brings, from the workshop or a link. */
  brought: Record<string, unknown>;
}

function SetUpForm({ table, served, brought }: Props): ReactNode {
  const { game, quickStart } = table;
  const [choices, setChoices] = useState(() => {
    const last = lastChoices(game);
    return isGroup(brought.given) ? { ...last, given: brought.given } : last;
  });
  const [source, setSource] = useState<Source>(
    typeof brought.name === 'string' ? { name: brought.name.slice(0, 120) } : {},
  );
  const [attempt, failure] = useAttempt();
  const { players, realDice, patience, listed } = choices;
  const given = { ...table.usualOptions, ...choices.given };
  const rules = tryRules(game, given);
  const seats = typeof rules === 'string' ? [] : rules.seats;
  const playerAt = (seat: Seat): Player => {
    const usual = seat === seats[0] ? 'person' : usualBot(game);
    return players[seat] === 'friend' && !served ? usual : (players[seat] ?? usual);
  };
  const free = seats.filter((seat) => playerAt(seat) === 'friend');
  const choose = (change: Partial<Choices>): void => setChoices((before) => ({ ...before, ...change }));

  async function invite(bots: Record<Seat, BotName>): Promise<void> {
    const { name } = settings.get();
    if (!name.trim()) throw new Error(t('name-first'));
    const body = { game: game.id, options: given, bots, free, name, patience, listed };
    const match = await ask<{ id: string }>('matches', { body });
    moveTo('online', match.id);
  }

  async function playHere(options: unknown, seating: Seating): Promise<void> {
    moveTo('game', await saveNew(RunningMatch.start(game, options, unguessable).record(), seating));
  }

  function begin(): Promise<void> {
    const bots = botsAmong(seats, playerAt);
    keepChoices(game, choices);
    return free.length > 0 ? invite(bots) : playHere(given, { bots, realDice });
  }

  return (
    <main className="sheet set-up parchment">
      {quickStart && !(game.file && given[game.file.into]) && (
        <div className="quick-start row">
          <Button
            className="primary"
            onClick={() => attempt(() => playHere(quickStart.options, { bots: quickStart.bots, realDice: false }))}
          >
            {words(quickStart.label)}
          </Button>
          <small>{words(quickStart.text)}</small>
        </div>
      )}
      <OptionsForm
        game={game}
        given={given}
        illustrations={table.illustrations}
        source={source}
        onSource={setSource}
        onChange={(changed) => choose({ given: changed })}
      />
      {typeof rules !== 'string' && (
        <section aria-label={t('who-plays')}>
          <h2>{t('who-plays')}</h2>
          <Players
            rules={rules}
            online={served}
            looks={looksOf(table, rules.options, rules.seats)}
            playerAt={playerAt}
            onChange={(seat, player) => choose({ players: { ...players, [seat]: player } })}
          />
          {free.length === 0 && (
            <Flag
              label={t('real-dice')}
              help={t('real-dice-help')}
              value={realDice}
              onChange={(value) => choose({ realDice: value })}
            />
          )}
        </section>
      )}
      {free.length > 0 && (
        <section aria-label={t('online')}>
          <h2>{t('online')}</h2>
          <PacePicks value={patience} onChange={(value) => choose({ patience: value })} />
          <ListingFlag value={listed} onChange={(value) => choose({ listed: value })} />
        </section>
      )}
      <div className="begin row">
        <Alert>{typeof rules === 'string' ? rules : failure}</Alert>
        {free.length > 0 && <NameField />}
        <small>{source.refusal ? t('mend-file-first') : whoPlays(seats.map(playerAt))}</small>
        <Button
          className="primary"
          disabled={seats.length === 0 || Boolean(source.refusal)}
          onClick={() => attempt(begin)}
        >
          {t('begin')}
        </Button>
      </div>
    </main>
  );
}

export default function SetUp({ id, more: [packed] }: PageProps): ReactNode {
  const table = useLoaded(() => loadTable(id));
  const served = useLoaded(hasServer);
  const brought = useLoaded(async () => (packed ? unpack(packed) : {}));
  if (!table || !brought) return <Waiting />;
  return (
    <>
      <Header title={words(table.game.title)}>
        <RulesButton table={table} />
      </Header>
      <SetUpForm table={table} served={served === true} brought={brought} />
    </>
  );
}
