// The bar above the field: the turn, how the sides stand, and what matters now.
import './standing.css';
import type { ReactNode } from 'react';
import { words } from '../../../engine/language/words.ts';
import { labels } from '../../../engine/phrases.ts';
import { isStrengthSecret } from '../../../games/classics/combat/strength.ts';
import { isOut, strengthLeft } from '../../../games/classics/figure.ts';
import { say, t } from '../../../games/classics/messages/index.ts';
import {
  CAVE_STEPS,
  type CaveStep,
  caveStepOf,
  isFarFromTheStone,
  isInTheCave,
} from '../../../games/classics/scenarios/cyclops-steps.ts';
import { LAST_TURN } from '../../../games/classics/state.ts';
import type { View } from '../../../games/classics/view.ts';
import { lastTurnOf, notesOnRules, winOfSide, winsInWords } from '../../../games/classics/words/goals.ts';
import { nameOf, sideName } from '../../../games/classics/words/names.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { Button } from '../../parts/button.tsx';
import { usePlaces } from '../places.tsx';
import { useSeated } from '../table.ts';
import { figuresOf, lookOf, lookOfSide } from './looks.ts';

/** So many letters fit the bar's two lines on a phone. */
const ROOM = 104;

/** As many whole notes as fit. Without any, it is the goal. */
function lineOf(view: View): string {
  const notes = notesOnRules(view);
  const choices = notes.map((_, cut) => labels(...notes.slice(0, notes.length - cut)));
  const texts = [...choices, winsInWords(view), winOfSide(view, view.seat ?? '') ?? say('touch-for-goals')].map(
    (phrase) => words(phrase),
  );
  return texts.find((text) => text.length <= ROOM) ?? t('touch-for-goals');
}

/** A side's only figure in the fight shows its ST, and a band how many it is. */
function SideChip({ side }: { side: string }): ReactNode {
  const { view } = useSeated<View>();
  const figures = figuresOf(view, side);
  const left = figures.filter((figure) => !isOut(figure) && figure.status !== 'away');
  const [only] = left.length === 1 || figures.length === 1 ? [...left, ...figures] : [];
  return (
    <span className="side-chip">
      <Avatar look={only ? lookOf(view, only) : lookOfSide(view, side)} />
      <span className={view.sides.length > 2 ? 'visually-hidden' : 'side-name'}>
        {words(only ? nameOf(view, only) : sideName(view, side))}
      </span>
      <b>
        {only
          ? t('st-of-side', { st: Math.max(0, strengthLeft(only)), mayBeLess: isStrengthSecret(only) })
          : t('figures-of-side', { count: left.length })}
      </b>
    </span>
  );
}

function CaveSteps(): ReactNode {
  const { view } = useSeated<View>();
  const now = CAVE_STEPS.indexOf(caveStepOf(view));
  const markOf = (step: CaveStep): string => (step === 'lure' && isFarFromTheStone(view) ? 'missed' : 'done');
  return CAVE_STEPS.map((step, place) => (
    <span key={step} className={`cave-step ${place < now ? markOf(step) : ''}`} aria-current={place === now && 'step'}>
      {t(`cave-step-${step}`)}
    </span>
  ));
}

/** A draw by time is worth a mention from this turn on. */
const LATE = 80;

export function Standing(): ReactNode {
  const { view } = useSeated<View>();
  const { openSheet } = usePlaces();
  const { turn, sides } = view;
  const last = lastTurnOf(view);
  const hasALimit = last < LAST_TURN || turn >= LATE || view.seats.length === 1;
  return (
    <Button className="standing-bar" onClick={() => openSheet('figures')}>
      <span className="standing-row">
        {isInTheCave(view) ? <CaveSteps /> : sides.map((side) => <SideChip key={side} side={side} />)}
        <b className="turn">{hasALimit ? t('turn-of', { turn, last }) : t('turn', { turn })}</b>
      </span>
      <span className="standing-line">{lineOf(view)}</span>
    </Button>
  );
}
