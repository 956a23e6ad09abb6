import { type ReactNode, useMemo } from 'react';
import type { LogEntry } from '../../../engine/position.ts';
import { capital, percent } from '../../../engine/words.ts';
import { worthOf } from '../../../games/andor/battle-value.ts';
import { foeOf } from '../../../games/andor/foes.ts';
import { nameOf } from '../../../games/andor/heroes.ts';
import { fightersIn, present } from '../../../games/andor/state.ts';
import { battleOdds } from '../../../games/tavern-turmoil/bot/index.ts';
import { contextFor } from '../../../games/tavern-turmoil/rules.ts';
import type { Battle, View } from '../../../games/tavern-turmoil/state.ts';
import { Die } from '../../parts/die.tsx';
import { Total } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Passage } from '../../parts/passage.tsx';
import { useSeated } from '../table.ts';
import { battleSums } from './battle-sums.ts';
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
  const card = rounds > 0 ? cardOfTheRound(log) : undefined;
  return (
    <section className="panel parchment battle" aria-label="The battle">
      <div>
        <h2>
          The heroes: <Total sum={sums.heroes} />
        </h2>
        {fightersIn(view).map((hero) => {
          const roll = battle.rolls.find((one) => one.hero === hero.id);
          return (
            <div key={hero.id} className={`row ${hero.id}`}>
              <Icon path={PORTRAITS[hero.id]} /> <b>{nameOf(hero)}</b>
              {!foe.countsOnlyDice?.(view) && ` strength ${hero.strength}`}
              {roll && ` + ${worthOf(view, roll)}`}
              {roll && <Dice dice={roll.dice} look={roll.die} round={rounds} />}
              <small>
                {[roll?.brew && 'brew', roll?.herb && `herb ${roll.herb}`, `${hero.willpower} willpower`]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </div>
          );
        })}
      </div>
      <div>
        <h2>
          {capital(foe.name(view, battle))}: <Total sum={sums.foe} />
        </h2>
        <div className="row">
          {!foe.oneRound && (
            <>
              Willpower <b>{battle.willpower}</b>
            </>
          )}
          {round.result && <Dice dice={round.result.dice} look="red" round={rounds} />}
        </div>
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
