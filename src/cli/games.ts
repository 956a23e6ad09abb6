import type { Command } from 'commander';
import { words } from '../engine/language/words.ts';
import type { OptionField } from '../engine/options.ts';
import { gameById } from '../games/index.ts';
import { type GameInfo, games } from '../index.ts';

function describe({ id, title, options, bots }: GameInfo): string {
  const { file } = gameById(id);
  return [
    `${id}: ${title}`,
    ...options.map((field) => `  --set ${field.name}=${field.default}  (${validValues(field)})\n      ${field.help}`),
    ...(file
      ? [`  --set ${file.name}=PATH  (${file.extensions.join(', ')})\n      Your own ${words(file.title)}.`]
      : []),
    `  Bots: ${bots.join(', ')}`,
  ].join('\n');
}

export function gamesCommand(program: Command): void {
  program
    .command('games')
    .description('list the games, with their options and bots')
    .option('--json', 'print JSON')
    .action(({ json }: { json?: boolean }) =>
      console.log(json ? JSON.stringify(games, null, 2) : games.map(describe).join('\n\n')),
    );
}

function validValues(field: OptionField): string {
  switch (field.kind) {
    case 'flag':
      return 'true or false';
    case 'number':
      return `a whole number from ${field.min} to ${field.max}`;
    case 'choice':
      return `one of ${field.choices.join(', ')}`;
    case 'choices':
      return `a list out of ${field.choices.join(', ')}`;
  }
}
