// The places on the field that answer a question: hexes to go to, and ways to face.

import type { ReactNode } from 'react';
import { sure } from '../../../../engine/errors.ts';
import { words } from '../../../../engine/language/words.ts';
import { asPercent } from '../../../../engine/phrases.ts';
import type { Hex } from '../../../../games/classics/board/hex.ts';
import { bearing, labelOf } from '../../../../games/classics/board/hex.ts';
import { hasPatch } from '../../../../games/classics/board/patches.ts';
import { waysOf } from '../../../../games/classics/board/reach.ts';
import { oddsOf } from '../../../../games/classics/combat/odds.ts';
import type { Figure } from '../../../../games/classics/figure.ts';
import { spellOf } from '../../../../games/classics/magic/book/index.ts';
import { answered, castingOf, costOf } from '../../../../games/classics/magic/choices.ts';
import { t } from '../../../../games/classics/messages/index.ts';
import { hasVerb, hexIn, type ParsedMove, parseMove, type Verb } from '../../../../games/classics/notation.ts';
import { isATrap, isInTheCave } from '../../../../games/classics/scenarios/cyclops-steps.ts';
import { figureAt, present } from '../../../../games/classics/state.ts';
import { mostMoveFor } from '../../../../games/classics/turn/move-limits.ts';
import { dashLimit } from '../../../../games/classics/turn/movement.ts';
import { needsFacing } from '../../../../games/classics/turn/shortcuts.ts';
import type { View } from '../../../../games/classics/view.ts';
import { describe, describeWalk, stillOpen } from '../../../../games/classics/words/moves.ts';
import { Glyph } from '../../../parts/icon.tsx';
import type { Point } from '../../../parts/map/geometry.ts';
import { Spot, Upright } from '../../../parts/map/map.tsx';
import { settings } from '../../../settings.ts';
import { useSeated } from '../../table.ts';
import { outline, pointOf } from './ground.tsx';

/** Whether a move is played by touching a hex. */
export const isOnAHex = (move: string): boolean => hexIn(move) !== undefined;

export const shortCutsIn = (moves: readonly string[]): string[] => moves.filter((move) => hasVerb(move, 'dash'));

/**
 * A hex holds one move. So the field shows either the walks or the short cuts, and a blind stroke goes to the dock
 * where the figure could also disengage.
 */
export function playedOnHexes(moves: readonly string[], showsShortCuts = false): string[] {
  if (showsShortCuts) return shortCutsIn(moves);
  const mayDisengage = moves.some((move) => hasVerb(move, 'disengage'));
  const elsewhere: Verb[] = mayDisengage ? ['dash', 'strike-at'] : ['dash'];
  return moves.filter((move) => isOnAHex(move) && !hasVerb(move, ...elsewhere));
}

/** A hex for a spell shows what differs from one to the next: the chance or the cost. */
function markOnAHex(view: View, caster: Figure, move: ParsedMove): { sign: string; burns: boolean } | undefined {
  const step = present(view);
  if (step.kind !== 'casting' || move.verb !== 'at') return undefined;
  const spell = spellOf(step.casting.spell);
  const putsAFigure = spell.makes !== undefined || spell.kind === 'special';
  const burns = putsAFigure && hasPatch(view, move.hex, 'fire');
  if (spell.kind === 'thrown') return { sign: words(asPercent(oddsOf(view, move)?.chance ?? 0)), burns };
  if (typeof spell.cost === 'number' || 'upTo' in spell.cost) return { sign: '✦', burns };
  return {
    sign: t('st-amount', { st: costOf(spell, castingOf(view, caster, answered(view, step.casting, move))) }),
    burns,
  };
}

/** What a short move leaves a wizard, an archer or a speaker, and a longer one does not. */
const KEPT_PICTURES: Partial<Record<string, string>> = {
  cast: icon('sparkles'),
  shoot: icon('bow-arrow'),
  talk: icon('psychic-waves'),
};

/** An arrow that points from whoever would step to the hex. A large figure steps with its head. */
function StepArrow({ view, figure, hex }: { view: View; figure: Figure; hex: Hex }): ReactNode {
  const step = present(view);
  const mover = step.kind === 'push' ? figureAt(view, step.victim) : figure;
  const angle = 60 * bearing(mover.at, hex);
  return (
    <path className="sign" d="M-10-10 12 0-10 10-5 0Z" transform={`translate(${pointOf(hex)}) rotate(${angle})`} />
  );
}

/** Plays a walk of so many hexes, and keeps the facing that it ends with, unless that needs a question. */
export function useWalk(): (figure: Figure, move: string, hexes: number) => void {
  const { view, play, isScripted } = useSeated<View>();
  return (figure, move, hexes) => {
    const asks = isScripted || settings.get().askFacing || needsFacing(view, figure, sure(hexIn(move)), hexes);
    play(asks ? move : [move, 'stay']);
  };
}

export function Targets({ figure, showsShortCuts }: { figure: Figure; showsShortCuts: boolean }): ReactNode {
  const { view, moves, play } = useSeated<View>();
  const walk = useWalk();
  const ways = waysOf(view, figure);
  return playedOnHexes(moves, showsShortCuts).map((move) => {
    const parsed = parseMove(move);
    const [verb, hex] = [parsed.verb, sure(hexIn(move))];
    const limit = verb === 'dash' ? dashLimit(figure, ways, hex) : undefined;
    const way = verb === 'go' || verb === 'dash' ? ways.safest(hex, limit) : undefined;
    const cost = way?.moved;
    const far = cost !== undefined && cost > mostMoveFor(figure, 'strike');
    const mark = markOnAHex(view, figure, parsed);
    const isRisky =
      mark?.burns ||
      (way !== undefined && (way.hits + way.slips > 0 || (isInTheCave(view) && isATrap(view, figure, hex))));

    const sign = far ? '·' : (cost ?? mark?.sign ?? (verb === 'strike-at' ? '?' : undefined));
    const kept = cost
      ? stillOpen(view, figure, cost)
          .map((action) => KEPT_PICTURES[action])
          .find(Boolean)
      : undefined;
    return (
      <Spot
        key={move}
        className={`target ${far ? 'far' : ''} ${verb === 'at' ? 'for-a-spell' : ''} ${kept ? 'keeps-more' : ''} ${isRisky ? 'risky' : ''}`}
        where={t('hex-named', { hex: labelOf(hex) })}
        move={move}
        says={words(way ? describeWalk(view, figure, hex, way) : describe(view, move))}
        onPress={() => (cost === undefined ? play(move) : walk(figure, move, cost))}
      >
        <path d={outline(hex, 0.92)} />
        {sign === undefined && <StepArrow view={view} figure={figure} hex={hex} />}
        {Boolean(sign) && (
          <Upright at={pointOf(hex)}>
            {kept ? (
              <Glyph className="sign" path={kept} size={26} />
            ) : (
              <text y={6} fontSize={18}>
                {sign}
              </text>
            )}
          </Upright>
        )}
      </Spot>
    );
  });
}

export const angleOf = ({ size }: Figure, facing: number): number => facing * 60 + (size > 1 ? 30 : 0);

/** Where the arrow for a facing lies. */
export function arrowAt(figure: Figure, facing: number): Point {
  const [x, y] = pointOf(figure.at);
  const angle = (angleOf(figure, facing) * Math.PI) / 180;
  return [x + 50 * Math.cos(angle), y + 50 * Math.sin(angle)];
}

export function Facings({ figure }: { figure: Figure }): ReactNode {
  const { view, moves, play } = useSeated<View>();
  return moves
    .filter((move) => hasVerb(move, 'stay', 'face'))
    .map((move) => {
      const parsed = parseMove(move);
      const facing = parsed.verb === 'face' ? parsed.facing : figure.facing;
      const [x, y] = arrowAt(figure, facing);
      return (
        <Spot
          key={move}
          className={move === 'stay' ? 'arrow chosen' : 'arrow'}
          move={move}
          says={words(describe(view, move))}
          onPress={() => play(move)}
        >
          <circle cx={x} cy={y} r={24} />
          <path d="M-22-12 0 0-22 12-18 0Z" transform={`translate(${x} ${y}) rotate(${angleOf(figure, facing)})`} />
        </Spot>
      );
    });
}
