import { type ReactNode, useMemo } from 'react';
import type { LogEntry } from '../../../engine/position.ts';
import { capital, percent } from '../../../engine/words.ts';
import { foeOf } from '../../../games/andor/foes.ts';
import { nameOf } from '../../../games/andor/heroes.ts';
import { heroOf, present } from '../../../games/andor/state.ts';
import { battleOdds } from '../../../games/tavern-turmoil/bot/index.ts';
import { contextFor } from '../../../games/tavern-turmoil/rules.ts';
import type { Battle, View } from '../../../games/tavern-turmoil/state.ts';
import { Die } from '../../parts/die.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Passage } from '../../parts/passage.tsx';
import { useSeated } from '../table.ts';
import { battleSums, inFull } from './battle-sums.ts';
import { PORTRAITS } from './pictures.ts';

const Dice = ({ dice, look, round }: { dice: number[]; look: string; round: number }): ReactNode =>
  [...dice.entries()].map(([place, face]) => <Die key={`${round} ${place} ${face}`} face={face} className={look} />);

/** The card that was drawn for the present round, if the foe has such cards. */
const cardOfTheRound = (log: readonly LogEntry[]): LogEntry | undefined =>
  log.slice(log.findLastIndex(({ kind }) => kind === 'round')).find(({ kind }) => kind === 'story');

export function BattleScreen({ battle }: { battle: Battle }): ReactNode {
  const { view, log } = useSeated<View>();
  const context = contextFor(view);
  const foe = foeOf(context, battle);
  const { rounds, round } = battle;
  const showsOdds = present(view).kind === 'muster' && battle.foe !== 'rubble';
  const odds = useMemo(() => (showsOdds ? battleOdds(view) : undefined), [view, showsOdds]);
  const sums = battleSums(context, log);
  // Those who were beaten in this round have left the battle, but their dice still count in its sum.
  const ids = new Set([...battle.rolls.map(({ hero }) => hero), ...battle.fighters]);
  const inTheRound = [...ids].map((id) => heroOf(view, id));
  const card = rounds > 0 ? cardOfTheRound(log) : undefined;
  return (
    <section className="panel parchment battle" aria-label="The battle">
      <div>
        <h2>The heroes: {sums.heroes.total}</h2>
        {inTheRound.map((hero) => {
          const roll = battle.rolls.find((one) => one.hero === hero.id);
          return (
            <div key={hero.id} className={`row ${hero.id}`}>
              <Icon path={PORTRAITS[hero.id]} /> <b>{nameOf(hero)}</b>
              {roll && <Dice dice={roll.dice} look={roll.die} round={rounds} />}
              <small>
                {[roll?.brew && 'brew', roll?.herb && `herb ${roll.herb}`, `${hero.willpower} willpower`]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </div>
          );
        })}
        <p className="sum">{inFull(sums.heroes)}</p>
      </div>
      <div>
        <h2>
          {capital(foe.name(view, battle))}: {sums.foe.total}
        </h2>
        <div className="row">
          {round.result && <Dice dice={round.result.dice} look="red" round={rounds} />}
          {!foe.oneRound && <small>{battle.willpower} willpower</small>}
        </div>
        <p className="sum">{inFull(sums.foe)}</p>
        <p>
          {rounds > 0 && `Round ${rounds}. `}
          {!sums.fought && foe.usual > 0 && 'Its roll is still to come. '}
          {odds !== undefined && (
            <>
              These heroes win <b>{percent(odds)}</b> of 200 trial battles.
            </>
          )}
        </p>
      </div>
      {card && (
        <p className="drawn-card">
          <Passage entry={card} />
        </p>
      )}
    </section>
  );
}
