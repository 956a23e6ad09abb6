import type { ReactNode } from 'react';
import type { SeatView } from '../../../../engine/game.ts';
import { total } from '../../../../engine/lists.ts';
import { bodyOf, pileOf } from '../../../../games/classics/board/bodies.ts';
import { isHidden } from '../../../../games/classics/board/hiding.ts';
import { isStrengthSecret } from '../../../../games/classics/combat/strength.ts';
import { type Effect, type Figure, strengthLeft } from '../../../../games/classics/figure.ts';
import { isInTheCave } from '../../../../games/classics/scenarios/cyclops-steps.ts';
import { disguisedBeowulf } from '../../../../games/classics/scenarios/grendel.ts';
import { thingsBorneBy } from '../../../../games/classics/special-rules/things.ts';
import type { State } from '../../../../games/classics/state.ts';
import { Glyph } from '../../../parts/icon.tsx';
import { Upright } from '../../../parts/map/map.tsx';
import { paintingsOf } from '../looks.ts';
import { EFFECT_PICTURES, pictureOf } from '../spell-pictures.ts';
import { THING } from './goal-markers.tsx';
import { outlines, pointOf } from './ground.tsx';
import { angleOf } from './targets.tsx';

const HINDRANCES: Effect['kind'][] = ['blind', 'frozen', 'controlled', 'roped'];

function badgeOf(view: State, figure: Figure): string | undefined {
  if (disguisedBeowulf(view)?.index === figure.index) return icon('crown');
  if (thingsBorneBy(view, figure).length > 0) return THING;
  if (figure.posture === 'asleep') return icon('night-sleep');
  if (figure.flight !== null) return icon('run');
  const hindrance = figure.effects.find(({ kind }) => HINDRANCES.includes(kind));
  if (hindrance) return EFFECT_PICTURES[hindrance.kind];
  if (figure.turn.stance === 'defending' || figure.turn.stance === 'dodging') return icon('shield');
  if (figure.reeling || figure.posture === 'prone') return icon('knockout');
  const latest = figure.effects.at(-1);
  return latest && (EFFECT_PICTURES[latest.kind] ?? icon('sparkles'));
}

/** The badge for a being: its nature for its master, and a question mark for the others. */
function natureOf({ being }: Figure): string | undefined {
  if (!being || being.isProven || being.secret?.nature === 'real') return undefined;
  return being.secret ? pictureOf(being.secret.nature) : icon('help');
}

const FOOTING_RADIUS = 24;

const sharingAHex = (view: State, figure: Figure): Figure[] =>
  figure.posture === 'brawling' && figure.size === 1 ? pileOf(view, figure) : [figure];

/** The counters of a pile of three or more are too small to touch, so buttons choose among them. */
export const isInACrowd = (view: State, figure: Figure): boolean => sharingAHex(view, figure).length > 2;

/** Where a counter is drawn, how large, and the radius within which a touch chooses it. */
function placeOf(view: State, figure: Figure): { x: number; y: number; scale: number; radius: number } {
  const body = bodyOf(figure);
  const [x = 0, y = 0] = [0, 1].map((axis) => total(body, (hex) => pointOf(hex)[axis] ?? 0) / body.length);
  const pile = sharingAHex(view, figure);
  if (pile.length === 1) return { x, y, scale: figure.size > 1 ? 1.6 : 1, radius: FOOTING_RADIUS };
  // The counters of a pile form a ring inside their hex, each as large as it can be without covering the next.
  const sine = Math.sin(Math.PI / pile.length);
  const radius = (FOOTING_RADIUS * sine) / (1 + sine);
  const angle = (2 * Math.PI * pile.indexOf(figure)) / pile.length;
  const fromCentre = FOOTING_RADIUS - radius;
  return { x: x - fromCentre * Math.cos(angle), y: y - fromCentre * Math.sin(angle), scale: radius / 16, radius };
}

/** What is touched to choose a figure. */
export function Footing({ view, figure }: { view: State; figure: Figure }): ReactNode {
  const { x, y, radius } = placeOf(view, figure);
  return figure.size > 1 ? (
    <path className="footing" d={outlines(bodyOf(figure))} data-large />
  ) : (
    <circle className="footing" cx={x} cy={y} r={radius} />
  );
}

/** A small picture at one side of a counter. */
const Mark = ({ path, x }: { path: string; x: number }): ReactNode => (
  <>
    <circle className="mark" cx={x} cy={-7} r={8} />
    <Glyph className="portrait" path={path} size={12} at={[x, -7]} />
  </>
);

/** A few letters in the gap between a counter's portrait and the ST of the counter above. A pile has no such gap. */
export function Tag({ view, figure, text }: { view: State; figure: Figure; text: string }): ReactNode {
  if (sharingAHex(view, figure).length > 1) return null;
  const { x, y, scale } = placeOf(view, figure);
  const [width, bottom] = [7.5 * text.length + 8, -14.5 * scale];
  return (
    <Upright at={[x, y]}>
      <rect className="tag" x={-width / 2} y={bottom - 12} width={width} height={12} rx={6} />
      <text y={bottom - 1.7} fontSize={13.5}>
        {text}
      </text>
    </Upright>
  );
}

interface Props {
  view: State & SeatView;
  figure: Figure;
  active: boolean;
}

/** A figure's counter. Each side has its own colour and its own rim. */
export function Counter({ view, figure, active }: Props): ReactNode {
  const { x, y, scale } = placeOf(view, figure);
  const badge = badgeOf(view, figure);
  const left = strengthLeft(figure);
  const nature = natureOf(figure);
  const secondBadge = isInTheCave(view) && figure.weapon === 'spear' ? icon('barbed-spear') : nature;
  const isUnreal = nature !== undefined && figure.being?.secret !== undefined;
  const isLost = isHidden(figure) && figure.home !== view.seat;
  return (
    <g
      className={`counter ${figure.posture} ${isUnreal ? 'unreal' : ''} ${isHidden(figure) ? 'hidden' : ''}`}
      style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
      data-centre={active || undefined}
    >
      {figure.posture === 'standing' && !isLost && (
        <path className="nose" d="M14-12 28 0 14 12Z" transform={`rotate(${angleOf(figure, figure.facing)})`} />
      )}
      {figure.effects.some(({ origin }) => origin) && <circle className="aura" r={22} />}
      <circle className="disc" r={18.5} />
      <Upright>
        {isLost ? (
          <Glyph className="portrait" path={icon('help')} size={26} at={[0, -1]} />
        ) : (
          <image className="likeness" href={paintingsOf(figure).portrait} x={-14.5} y={-14} width={29} height={29} />
        )}
        <rect className="gauge" x={-15} y={12} width={30} height={11} rx={3} />
        <rect className="life" x={-15} y={12} width={30 * Math.min(1, left / figure.st)} height={11} rx={3} />
        <text y={21.5} fontSize={12}>
          {isStrengthSecret(figure) ? `≤${left}` : left}
        </text>
        {badge && <Mark path={badge} x={-18} />}
        {secondBadge && <Mark path={secondBadge} x={18} />}
      </Upright>
    </g>
  );
}
