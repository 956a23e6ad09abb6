// A battle's present round, and its last one until that has been seen.

import type { ReactNode } from 'react';
import { sure } from '../../../../../engine/errors.ts';
import type { Phrase } from '../../../../../engine/language/message.ts';
import { words } from '../../../../../engine/language/words.ts';
import type { LogEntry } from '../../../../../engine/match/log.ts';
import { eventOf, phraseOr, sumsOf, textOf } from '../../../../../engine/match/log.ts';
import { partsOfPassage, sentences } from '../../../../../engine/phrases.ts';
import type { Sum } from '../../../../../engine/sum.ts';
import { foeOf } from '../../../../../games/andor/base/battle/foes.ts';
import type { BaseEvent, Clash } from '../../../../../games/andor/base/events.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import type { Roll } from '../../../../../games/andor/base/state.ts';
import { EVENT_WORDS } from '../../../../../games/andor/base/words/events.ts';
import { foeName, nameOf, opponentName } from '../../../../../games/andor/base/words/names.ts';
import { Die } from '../../../../parts/die.tsx';
import { Fact } from '../../../../parts/explainer.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { Notice } from '../../../places.tsx';
import { useUntilSeen } from '../../../results.ts';
import { type Seated, useSeated } from '../../../table.ts';
import { contextFor, type View } from '../legend.ts';
import { PORTRAITS } from '../pictures.ts';
import { isACard } from '../story-entries.ts';
import { battleSums, inFull } from './battle-sums.ts';

interface Shown {
  number: number;
  foe: Phrase;
  rolls: Roll[];
  heroes: Sum;
  against: Sum;
  /** The foe's, once it has rolled. Some foes have none. */
  dice: number[] | undefined;
  /** How many of the foe's dice are black. They come first. */
  black: number;
  caption: Phrase;
}

const OUTCOMES: BaseEvent['kind'][] = ['foe-hit', 'shield-raised', 'hero-beaten', 'battle-won'];
const TIME_PASSES: BaseEvent['kind'][] = ['stepped', 'waited', 'sunrise'];

/** Whether an entry that follows a clash is a result of it. A legend's own events are, unless they are a story. */
function isAResult(entry: LogEntry): boolean {
  const event = eventOf<BaseEvent>(entry);
  if (!event || isACard(entry)) return false;
  if (event.kind === 'good-changed') return event.good === 'willpower';
  return OUTCOMES.includes(event.kind) || !(event.kind in EVENT_WORDS);
}

function clashIn(entry: LogEntry | undefined): Clash | undefined {
  const event = eventOf<BaseEvent>(entry);
  return event?.kind === 'clash' ? event : undefined;
}

function foughtAt({ game, view, log }: Seated<View>, place: number): Shown {
  const { round, foe, rolls, foeRoll } = sure(clashIn(log[place]));
  const [heroes, against] = sumsOf(sure(log[place])) as [Sum, Sum];
  const after = log.slice(place + 1);
  const end = after.findIndex((entry) => !isAResult(entry));
  return {
    number: round,
    foe: opponentName(contextFor(game, view), foe),
    rolls,
    heroes,
    against,
    dice: foeRoll.dice,
    black: foeRoll.black,
    caption: sentences(...after.slice(0, end < 0 ? undefined : end).map(textOf)),
  };
}

/** The title and the rule of a card that was read out for a round. */
function gistOf({ translatable, text }: LogEntry): Phrase {
  const phrase = phraseOr(translatable, text);
  const parts = partsOfPassage(phrase);
  return parts?.rule ? say('battle-card', { title: parts.title, rule: parts.rule }) : phrase;
}

function underWay({ game, view, log }: Seated<View>): Shown {
  const battle = sure(view.battle);
  const context = contextFor(game, view);
  const sums = battleSums(context, log);
  const start = battle.rounds > 0 ? log.findLastIndex(({ kind }) => kind === 'round-began') : -1;
  const round = start < 0 ? [] : log.slice(start);
  const card = round.find(({ isStory }) => isStory);
  const willpower = !foeOf(context, battle).oneRound && say('battle-willpower', { willpower: battle.willpower });
  return {
    number: battle.rounds,
    foe: foeName(context, battle),
    rolls: battle.rolls,
    heroes: sums.heroes,
    against: sums.foe,
    dice: battle.round.result?.dice,
    black: clashIn(round.find(clashIn))?.foeRoll.black ?? 0,
    caption: sentences(card && gistOf(card), willpower),
  };
}

function Round({ shown: { number, foe, black, rolls, heroes, against, dice, caption } }: { shown: Shown }): ReactNode {
  const rolled = rolls.map((roll) => say('battle-rolled', { hero: nameOf({ id: roll.hero }), dice: roll.dice }));
  return (
    <>
      <div className="sides">
        <Fact says={words(sentences(say('battle-heroes', { sum: inFull(heroes) }), ...rolled))}>
          <b className="value">{heroes.total}</b>
          <span className="rolls">
            {rolls.length === 0 && t('battle-only-strength')}
            {rolls.map((roll) => (
              <span key={roll.hero} className={roll.hero}>
                <Icon className="portrait" path={PORTRAITS[roll.hero]} />
                {[...roll.dice.entries()].map(([place, face]) => (
                  <Die key={`${number} ${place} ${face}`} face={face} className={roll.die} />
                ))}
                {roll.brew && '×2'}
              </span>
            ))}
          </span>
        </Fact>
        <Fact says={t('battle-foe', { foe, sum: inFull(against) })}>
          <span className="rolls">
            {!dice && t('battle-before-dice')}
            {dice?.length === 0 && t('battle-no-dice')}
            {[...(dice ?? []).entries()].map(([place, face]) => (
              <Die key={`${number} ${place} ${face}`} face={face} className={place < black ? 'black' : 'red'} />
            ))}
          </span>
          <b className="value">{against.total}</b>
        </Fact>
      </div>
      <p>
        <b>{t('battle-round', { round: number, foe })}</b> {words(caption)}
      </p>
    </>
  );
}

export function BattleScreen(): ReactNode {
  const seated = useSeated<View>();
  const { view, log, moves, movesBySeat } = seated;
  const place = log.findLastIndex(clashIn);
  const last = place < 0 ? undefined : foughtAt(seated, place);
  const [isUnseen, putAway] = useUntilSeen({
    place,
    isPast: log.slice(place).some(({ kind }) => TIME_PASSES.some((one) => one === kind)),
    isMine: last?.rolls.some(({ hero }) => hero in movesBySeat) === true,
    isMyTurn: !view.battle && moves.includes('end-day'),
  });
  const isOn = view.battle !== null && !view.outcome;
  const shown = isOn ? underWay(seated) : isUnseen && last;
  if (!shown) return null;
  return (
    <Notice label={t('battle')} className="battle" onClose={isOn ? undefined : putAway}>
      <Round shown={shown} />
    </Notice>
  );
}
