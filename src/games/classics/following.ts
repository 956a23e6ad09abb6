// Moves the figures of a view by one event at a time, so that a table can show the moments between two positions. It
// follows places, postures and ST. It uses only what the view and the events tell, so it gives no secret away.

import type { Hex } from './board/hex.ts';
import type { FightEvent } from './events.ts';
import { copyFigure, type Figure, freshTurnState } from './figure.ts';
import { clone } from './state.ts';
import type { View } from './view.ts';

const POSTURES: Partial<Record<FightEvent['kind'], Figure['posture']>> = {
  stand: 'standing',
  prone: 'prone',
  fall: 'prone',
  waking: 'prone',
  lulled: 'asleep',
};

function place(
  figure: Figure,
  { to, at = to, facing }: { to?: Hex | string; at?: Hex | string; facing?: number },
): void {
  if (typeof at === 'number') Object.assign(figure, { at, facing: facing ?? figure.facing, status: 'fighting' });
}

/** Lent ST goes first. */
function lose(figure: Figure, st: number): void {
  const ofLoan = Math.min(st, figure.lent ?? 0);
  figure.lent &&= figure.lent - ofLoan;
  figure.hits += st - ofLoan;
}

function followFigure(view: View, figure: Figure, event: FightEvent): void {
  // A wizard's own side hears what he really pays. The others hear only what they must assume.
  const isOwn = figure.home === view.seat;
  figure.posture = POSTURES[event.kind] ?? figure.posture;
  switch (event.kind) {
    case 'turns':
      figure.facing = event.facing;
      break;
    case 'move':
    case 'arrives':
    case 'disengage':
    case 'follow':
    case 'lulled':
    case 'retreat':
    case 'revenge':
    case 'shoved':
    case 'stumble':
      place(figure, event);
      break;
    case 'hides':
      figure.lastSeen = event.at;
      break;
    case 'found':
      figure.lastSeen = undefined;
      place(figure, event);
      break;
    case 'teleports':
    case 'break-free':
      if (event.kind === 'break-free' && !event.works) break;
      if (figure.posture === 'brawling') figure.posture = 'standing';
      place(figure, event);
      break;
    case 'grapple':
    case 'ambush': {
      const pile = [event.figure, event.target, ...((event.kind === 'grapple' && event.dragged) || [])];
      for (const one of view.figures)
        if (pile.includes(one.id)) Object.assign(one, { at: event.at, posture: 'brawling' });
      break;
    }
    case 'dead':
    case 'unconscious':
    case 'fled':
    case 'vanished':
      figure.status = event.kind;
      break;
    case 'wound':
    case 'hits-wall':
      lose(figure, event.damage);
      figure.turn.taken += event.damage;
      break;
    case 'cost':
    case 'upkeep':
    case 'breath-cost':
      lose(figure, event.st);
      break;
    case 'cast':
      if (!isOwn) lose(figure, event.shownCost ?? 0);
      break;
    case 'weakened':
      if (!isOwn) lose(figure, event.lost);
      break;
    case 'lent':
      figure.lent = event.st;
  }
}

/** The view after the event. `later` is a later view of the same seat, which has the figures that the event brings in. */
export function followed(earlier: View, event: FightEvent, later: View): View {
  const view = clone(earlier) as View;
  const named = (id: string | undefined, { figures } = view): Figure | undefined =>
    figures.find((one) => one.id === id);
  const [sleeper, hero] = ['disguise' in event ? named(event.disguise) : undefined, named('beowulf', later)];
  if (sleeper && hero) Object.assign(sleeper, { id: hero.id, name: hero.name, look: hero.look, st: hero.st });

  if (event.kind === 'turn') {
    view.turn = event.turn;
    for (const figure of view.figures) figure.turn = freshTurnState(figure.at);
  } else if (event.kind === 'hall-wakes') {
    for (const figure of view.figures)
      if (figure.posture === 'asleep' && figure.status === 'fighting') figure.posture = 'prone';
  } else if (event.kind === 'untangled') {
    for (const { figure, to, facing } of event.figures)
      Object.assign(named(figure) ?? {}, { at: to, facing, posture: 'prone' });
  } else if (event.kind === 'appears') {
    const being = named(event.figure, later);
    if (being)
      view.figures.push({ ...copyFigure(being), at: event.at, facing: event.facing, posture: 'standing', hits: 0 });
  } else if ('figure' in event) {
    const figure = named(event.figure);
    if (figure) followFigure(view, figure, event);
  }
  return view;
}
