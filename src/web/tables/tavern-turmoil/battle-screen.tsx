import { type ReactNode, useMemo } from 'react';
import { sumOf } from '../../../engine/sum.ts';
import { capital, percent } from '../../../engine/words.ts';
import { present } from '../../../games/tavern-turmoil/andor/agenda.ts';
import { foeOf } from '../../../games/tavern-turmoil/andor/foes.ts';
import { nameOf } from '../../../games/tavern-turmoil/andor/heroes.ts';
import { heroTerms, worthOf } from '../../../games/tavern-turmoil/andor/rolls.ts';
import { type Battle, heroOf } from '../../../games/tavern-turmoil/andor/state.ts';
import { imagine, type View } from '../../../games/tavern-turmoil/view.ts';
import { battleOdds } from '../../../games/tavern-turmoil/wits/index.ts';
import { Die } from '../../parts/die.tsx';
import { Total } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { useSeated } from '../table.ts';
import { HEROES } from './pictures.ts';

const Dice = ({ dice, look, round }: { dice: number[]; look: string; round: number }): ReactNode =>
  [...dice.entries()].map(([place, face]) => <Die key={`${round} ${place} ${face}`} face={face} className={look} />);

export function BattleScreen({ battle }: { battle: Battle }): ReactNode {
  const { view } = useSeated<View>();
  const foe = foeOf(battle);
  const odds = useMemo(
    () => (present(view).kind === 'muster' && foe.id !== 'rubble' ? battleOdds(imagine(view)) : undefined),
    [view, foe],
  );
  const { last, round } = battle;
  const over = ['go-on', 'take-loss', 'share', 'clear', 'hand-out', 'rest'].includes(present(view).kind);
  return (
    <section className="panel parchment battle" aria-label="The battle">
      <div>
        <h2>The heroes: {over && last ? last.heroes : <Total sum={sumOf('The heroes so far', heroTerms(view))} />}</h2>
        {battle.fighters.map((id) => {
          const hero = heroOf(view, id);
          const roll = battle.rolls.find((one) => one.hero === id);
          return (
            <div key={id} className={`row ${id}`}>
              <Icon path={HEROES[id]} /> <b>{nameOf(hero)}</b> strength {hero.strength}
              {roll && ` + ${worthOf(view, roll)}`}
              {roll && <Dice dice={roll.dice} look={roll.die} round={round} />}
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
          {capital(foe.name(view, battle))}
          {over && last && `: ${last.foe}`}
        </h2>
        <div className="row">
          Strength <Total sum={sumOf('Its strength', foe.strength(view, battle))} />
          {!foe.oneRound && (
            <>
              Willpower <b>{battle.willpower}</b>
            </>
          )}
          {over && last && <Dice dice={last.dice} look="red" round={round} />}
        </div>
        <p>
          {odds === undefined ? (
            round > 0 ? (
              `Round ${round}`
            ) : (
              ''
            )
          ) : (
            <>
              These heroes win <b>{percent(odds)}</b> of 200 trial battles.
            </>
          )}
        </p>
      </div>
    </section>
  );
}
