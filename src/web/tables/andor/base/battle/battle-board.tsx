// While a battle asks its questions, its two sides face each other in the map's place.

import type { ReactNode } from 'react';
import type { Phrase } from '../../../../../engine/language/message.ts';
import { words } from '../../../../../engine/language/words.ts';
import { type LogEntry, phraseOr } from '../../../../../engine/match/log.ts';
import { partsOfPassage, sentences } from '../../../../../engine/phrases.ts';
import { formatSum, sumOf } from '../../../../../engine/sum.ts';
import { noDice, presentFoe } from '../../../../../games/andor/base/battle/foes.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import { battleOf } from '../../../../../games/andor/base/state.ts';
import { nameOf } from '../../../../../games/andor/base/words/names.ts';
import { Button } from '../../../../parts/button.tsx';
import { Dialog } from '../../../../parts/dialog.tsx';
import { Drawn } from '../../../../parts/explainer.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { useSeated } from '../../../table.ts';
import { contextFor, type View } from '../legend.ts';
import { useLegendTheme } from '../theme.ts';
import { FaceOff, verdictOn } from './face-off.tsx';
import { foeSum, heroesSum, type Round, roundUnderWay } from './round.ts';

/** The card that was read out for the last round of the log. */
function cardOfTheRound(log: readonly LogEntry[]): ReturnType<typeof partsOfPassage> {
  const start = log.findLastIndex(({ kind }) => kind === 'round-began');
  const card = start < 0 ? undefined : log.slice(start).find(({ isStory }) => isStory);
  return card && partsOfPassage(phraseOr(card.translatable, card.text));
}

/** Its rules are too long for the board, and are one touch away. */
function RoundCard({ round, title, rule }: { round: number; title: Phrase; rule: Phrase }): ReactNode {
  const inFull = (close: () => void): ReactNode => (
    <Dialog title={words(title)} onClose={close}>
      <p>{words(rule)}</p>
    </Dialog>
  );
  return (
    <Button className="round-card" aria-haspopup="dialog" opens={inFull}>
      <Icon path={icon('book-cover')} /> {t('battle-card', { round, title })}
    </Button>
  );
}

const inWords = (round: Round): Phrase =>
  sentences(
    ...round.fighters.map(({ hero, roll }) => roll && say('battle-rolled', { hero: nameOf(hero), dice: roll.dice })),
    say('battle-heroes', { sum: formatSum(sumOf('', heroesSum(round))) }),
    say('battle-foe', { foe: round.foe.name, sum: formatSum(sumOf('', foeSum(round))) }),
    round.foe.willpower && say('foe-has', { foe: round.foe.name, willpower: round.foe.willpower.after }),
  );

export function BattleBoard(): ReactNode {
  const { game, view, log } = useSeated<View>();
  const context = contextFor(game, view);
  const round = roundUnderWay(context, useLegendTheme(), log);
  const {
    rounds,
    round: { result },
  } = battleOf(view);
  const heading = say(result ? 'battle-round-fought' : 'battle-round', { round: rounds });
  const card = rounds > 0 && !result ? cardOfTheRound(log) : undefined;
  const { usual, roll } = presentFoe(context);
  // A Herald rolls no dice, but his parchment is a matter of luck until the round begins.
  const hasDice = usual > 0 && (roll !== noDice || rounds === 0);
  return (
    <section className="battle" aria-label={t('battle')}>
      <Drawn says={words(sentences(say('lead-in', { title: heading }), inWords(round)))}>
        <FaceOff round={round} verdict={result ? verdictOn(round) : words(heading)} hasDice={hasDice} />
      </Drawn>
      {card && <RoundCard round={rounds} title={card.title} rule={card.rule} />}
    </section>
  );
}
