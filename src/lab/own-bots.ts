// A programmer's own bots. A plan is plain JSON, so it holds only their names, and the functions are passed separately.

import type { Bot } from '../bots/bot.ts';
import { messageOf, quote, Refusal } from '../engine/errors.ts';
import { words } from '../engine/language/words.ts';

/** By name, what makes the bot for one seat of one game. */
export type OwnBots = ReadonlyMap<string, (settings: { seed: number }) => unknown>;

/** The settings with a name in place of each own bot. */
export function withOwnBots<Settings extends { bots: unknown }>(
  settings: Settings,
): [Settings & { bots: string[]; ownBots: string[] }, OwnBots] {
  const players: unknown[] = [settings.bots].flat();
  const own = [...new Set(players.filter((player) => player && ['object', 'function'].includes(typeof player)))];
  const nameOf = (player: unknown): string => (own.length > 1 ? `own bot ${own.indexOf(player) + 1}` : 'own bot');
  const makers = new Map(
    own.map((player) => [nameOf(player), typeof player === 'function' ? (player as () => unknown) : () => player]),
  );
  const bots = players.map((player) => (own.includes(player) ? nameOf(player) : (player as string)));
  return [{ ...settings, bots, ownBots: [...makers.keys()] }, makers];
}

/** Wraps the bot so that an illegal move throws, since a simulation applies moves unchecked. */
export function checkedBot(name: string, game: number, make: () => unknown): Bot {
  const guarded = (act: () => unknown): unknown => {
    try {
      return act();
    } catch (error) {
      const where = error instanceof Error ? / at .*/.exec(error.stack?.slice(error.message.length) ?? '')?.[0] : '';
      throw new Error(`The bot ${quote(name)} failed in game ${game}: ${messageOf(error)}${where ?? ''}`, {
        cause: error,
      });
    }
  };
  const bot = guarded(make) as Partial<Bot> | undefined;
  if (typeof bot?.choose !== 'function')
    throw new Refusal('wrong-use', `The bot ${quote(name)} has no function choose(view, moves).`);
  return {
    choose(view, moves) {
      const move = guarded(() => bot.choose?.(view, [...moves]));
      if (typeof move === 'string' && moves.includes(move)) return move;
      const chosen = move instanceof Promise ? 'a promise, but choose is synchronous' : words(quote(move));
      const some = `${moves.slice(0, 8).join(', ')}${moves.length > 8 ? '…' : ''}`;
      throw new Refusal('illegal-move', `The bot ${quote(name)} chose ${chosen}. The moves were: ${some}.`);
    },
  };
}
