// The field as text, for the terminal.

import type { Phrase } from '../../../engine/language/message.ts';
import { range } from '../../../engine/lists.ts';
import { lines } from '../../../engine/phrases.ts';
import { fills } from '../board/bodies.ts';
import { type Hex, hexAt, rOf, xOf } from '../board/hex.ts';
import { isHidden } from '../board/hiding.ts';
import { boardOf } from '../board/terrain.ts';
import { activeIn } from '../combat/odds.ts';
import { type Figure, fights, isOut } from '../figure.ts';
import { say } from '../messages/index.ts';
import { thingsIn, whereIs } from '../special-rules/things.ts';
import { type Patch, present, type State } from '../state.ts';
import { placeInWords, summaryOf } from './figures.ts';
import { goalsInWords, notesOnRules } from './goals.ts';
import { nameOf, titleOf } from './names.ts';
import { spellInWords } from './spells.ts';

const ARROWS = '→↘↙←↖↗';

const letterOf = ({ index }: Figure): string =>
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'.charAt(index % 52);

function figuresOn(state: State, hex: Hex): string | undefined {
  const [figure, another] = state.figures.filter((one) => fights(one) && fills(one, hex));
  if (!figure) return undefined;
  if (isHidden(figure) && !another) return `${letterOf(figure)}?`;
  if (another) return letterOf(figure) + letterOf(another);
  if (hex !== figure.at) return `${letterOf(figure)}#`;
  return letterOf(figure) + (figure.posture === 'standing' ? ARROWS[figure.facing] : '_');
}

/** Each sign with its hexes. Of two on one hex, the first is shown. */
function signsOf(state: State): [sign: string, hexes: Hex[]][] {
  const { hexes, water, entrances, terrain } = boardOf(state);
  const patches = (kind: Patch['kind']): Hex[] =>
    state.patches?.flatMap((patch) => (patch.kind === kind ? patch.at : [])) ?? [];
  return [
    ['& ', patches('fire')],
    ['░░', patches('shadow')],
    ['= ', patches('slippery')],
    ['* ', thingsIn(state).map((thing) => whereIs(state, thing).at)],
    ['/ ', state.ground.map(({ at }) => at)],
    ['! ', state.goals.flatMap((goal) => (goal.kind === 'reach' ? goal.hexes : []))],
    ['██', terrain?.wall ?? []],
    ['+ ', terrain?.door ?? []],
    ['^ ', terrain?.rough ?? []],
    [': ', entrances.flat()],
    ['· ', hexes],
    ['~ ', water],
  ];
}

function mapOf(state: State): string[] {
  const signs = signsOf(state);
  const cell = (hex: Hex): string =>
    figuresOn(state, hex) ?? signs.find(([, hexes]) => hexes.includes(hex))?.[0] ?? '  ';
  const all = signs.flatMap(([, hexes]) => hexes);
  const [rows, columns] = [all.map(rOf), all.map(xOf)];
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  return range(Math.min(...rows), Math.max(...rows)).map((r) => {
    const first = Math.ceil(left - r / 2);
    const cells = range(first, Math.floor(right - r / 2)).map((q) => (Math.abs(q) < 16 ? cell(hexAt(q, r)) : '  '));
    return `${`${first},${r}`.padStart(6)} ${first + r / 2 > left ? '  ' : ''}${cells.join('  ')}`.trimEnd();
  });
}

/** Of the wizard who is to choose an action. */
function openBook(state: State): Phrase[] {
  const wizard = activeIn(state);
  if (!wizard?.spells.length || present(state).kind !== 'act') return [];
  return [
    say('picture-book', { figure: nameOf(state, wizard) }),
    ...wizard.spells.map((id) => say('picture-spell', spellInWords(id))),
  ];
}

export function picture(state: State & { seat?: string | null }): Phrase {
  return lines(
    say('picture-heading', { title: titleOf(state), turn: state.turn }),
    ...mapOf(state),
    say('picture-key'),
    state.patches && say('picture-magic-key'),
    ...state.figures
      .filter((figure) => !isOut(figure))
      .map((figure) =>
        say('picture-figure', {
          letter: letterOf(figure),
          summary: summaryOf(state, figure, fights(figure) ? placeInWords(figure, state.seat) : undefined),
        }),
      ),
    ...openBook(state),
    goalsInWords(state),
    ...notesOnRules(state),
  );
}
