// Our house rules for the cards and the battle of a player who leaves a game that the others play on.

import type { Sides } from '../../engine/game.ts';
import { endBattle } from './battle.ts';
import type { ValhallaEvent, ValhallaTable } from './events.ts';
import { run } from './rules.ts';
import { playerAt, playerOf, present, type State, type Step, seatOf } from './state.ts';

/** These steps name a player, but concern the whole table. */
const OF_THE_TABLE: Step['kind'][] = ['turn-ends', 'score'];
const OF_A_BATTLE: Step['kind'][] = ['fenrir', 'sacrifice', 'guard', 'roll', 'dice', 'pick', 'clash', 'feast'];

/** Takes the leaver's cards out of play. Hidden cards are buried, so they stay secret. */
function giveUpCards(state: State, player: number): void {
  const leaver = playerAt(state, player);
  const step = present(state);
  if (step.player === player) {
    (step.kind === 'jarl' ? state.jarls : state.buried).push(...state.drawn.splice(0));
    if (step.kind === 'replace') state.discards.push(step.card);
  }
  state.buried.push(...leaver.hand.splice(0));
  state.discards.push(...leaver.warriors.splice(0));
  leaver.monster = null;
}

/** An attack is called off. A defence fails, so that leaving denies the attacker nothing. */
function leaveTheBattle(state: State, player: number, table: ValhallaTable): void {
  const { battle } = state;
  const host = battle?.hosts.find((one) => one.player === player);
  if (!battle || !host) return;
  const step = present(state);
  if (step.kind === 'ascend') {
    // The battle is decided. A defender who leaves has nobody to send, and one who stays still chooses.
    if (step.player === player) endBattle(state, table);
    return;
  }
  if (host.role === 'defence') {
    Object.assign(host, { dice: [], picked: [], armed: [], played: [] });
    return;
  }
  if (host.role === 'attack') table.tell?.({ kind: 'called-off' });
  endBattle(state, table);
  state.agenda = state.agenda.filter(({ kind }) => !OF_A_BATTLE.includes(kind));
}

function takeFenrirAlong(state: State, player: number, table: ValhallaTable): void {
  const { fenrir, battle } = state;
  const bitten = battle?.bitten ?? -1;
  if (fenrir.gone || (bitten < 0 ? fenrir.owner : bitten) !== player) return;
  Object.assign(fenrir, { gone: true, owner: -1 });
  table.tell?.({ kind: 'fenrir-leaves', seat: seatOf(player) });
}

function stepsWithout(agenda: Step[], player: number): Step[] {
  return agenda.flatMap((step): Step[] => {
    if (step.player !== player || OF_THE_TABLE.includes(step.kind)) return [step];
    return step.kind === 'turn' ? [{ kind: 'turn-ends', player }] : [];
  });
}

export const sides: Sides<State, ValhallaEvent> = {
  isOut: (state, seat) => playerAt(state, playerOf(seat)).out === true,
  withdraw(state, seat, table) {
    const player = playerOf(seat);
    playerAt(state, player).out = true;
    giveUpCards(state, player);
    takeFenrirAlong(state, player, table);
    leaveTheBattle(state, player, table);
    state.agenda = stepsWithout(state.agenda, player);
    run(state, table);
  },
};
