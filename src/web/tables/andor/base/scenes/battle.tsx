// A round of battle once both sides have rolled, and the victory.

import { sumsOf, textOf } from '../../../../../engine/match/log.ts';
import { RUBBLE } from '../../../../../games/andor/base/battle/foes.ts';
import type { BaseEvent, Clash } from '../../../../../games/andor/base/events.ts';
import { t } from '../../../../../games/andor/base/messages/index.ts';
import type { HeroId } from '../../../../../games/andor/base/pieces.ts';
import { heroOf, present } from '../../../../../games/andor/base/state.ts';
import { Avatar } from '../../../../parts/avatar.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { Banner, Cue } from '../../../../stage/parts.tsx';
import type { News, Scene } from '../../../../stage/scene.ts';
import { FaceOff, partyName } from '../battle/face-off.tsx';
import { foeIn, fullWillpowerIn, type Round, roundBegunIn } from '../battle/round.ts';
import { contextFor, type View } from '../legend.ts';
import { GOODS, heroLook } from '../pictures.ts';
import type { LegendTheme } from '../theme.ts';
import type { Episode } from './episodes.ts';
import { textsOf, timeToRead } from './reading.ts';

/** Battles between companions and the foe are kept short. */
const TIMES = { clash: { mine: 5.5, others: 4 }, victory: { mine: 2.8, others: 2 } };

const whose = (fighters: HeroId[], { mine }: News): 'mine' | 'others' =>
  mine.length === 0 || fighters.some((id) => mine.includes(id)) ? 'mine' : 'others';

/** A tie tames a wolf or breaks a boulder, but is nobody's round in an ordinary battle. */
function winnerOf({ event: { values, foe }, next }: Episode & { event: Clash }): Round['winner'] {
  if (values.heroes !== values.foe) return values.heroes > values.foe ? 'heroes' : 'foe';
  return next?.kind === 'battle-won' || foe.foe === RUBBLE ? 'heroes' : undefined;
}

export function clashScene(episode: Episode & { event: Clash }, news: News<View>, theme: LegendTheme): Scene<View> {
  const { event, results, before } = episode;
  const earlier = news.log.slice(0, news.log.length - news.entries.length + news.entries.indexOf(event));
  const began = roundBegunIn(earlier);
  const ids = event.rolls.map(({ hero }) => hero);
  const willpower = began?.willpower ?? 0;
  const hit = results.findLast((result) => result.kind === 'foe-hit');
  const lossOf = (id: HeroId): number =>
    results.reduce(
      (sum, one) =>
        one.kind === 'good-changed' && one.hero === id && one.good === 'willpower' ? sum + one.change : sum,
      0,
    );
  const [heroes, foe] = sumsOf(event);
  const round: Round = {
    foe: foeIn(contextFor(news.game, news.after), theme, event.foe, {
      before: willpower,
      after: hit?.willpower ?? willpower,
      most: fullWillpowerIn(earlier) ?? willpower,
    }),
    fighters: event.rolls.map((roll) => ({ hero: heroOf(before, roll.hero), roll, change: lossOf(roll.hero) })),
    foeRoll: event.foeRoll,
    terms: { heroes: heroes?.terms ?? [], foe: foe?.terms ?? [] },
    winner: winnerOf(episode),
  };
  const [high, low] = [
    Math.max(event.values.heroes, event.values.foe),
    Math.min(event.values.heroes, event.values.foe),
  ];
  const side = round.winner === 'heroes' ? partyName(ids) : round.foe.name;
  const verdict = round.winner
    ? t(high > low ? 'scene-round-won' : 'scene-tie-is-enough', { side, high, low })
    : t('scene-round-tied', { value: high });
  // Each fighter's loss stands beside the portrait, so a party's are told in one sentence.
  const [loss = 0, ...otherLosses] = ids.map((id) => -lossOf(id));
  const isPartyHit = ids.length > 1 && loss > 0 && otherLosses.every((other) => other === loss);
  const told =
    ids.length > 1 ? results.filter((one) => one.kind !== 'good-changed' || one.good !== 'willpower') : results;
  const isLossToCome = results.length === 0 && !episode.next && present(news.after)?.kind === 'take-loss';
  const content = (
    <FaceOff round={round} title={t('battle-round', { round: event.round })} verdict={verdict}>
      {isPartyHit && t('scene-each-loses', { loss })} {textsOf(told)}
      {isLossToCome && t('scene-loss-to-come', { loss: high - low })}
    </FaceOff>
  );
  return { content, time: Math.max(TIMES.clash[whose(ids, news)], timeToRead(textsOf(told), 2)), board: before };
}

type Victory = Episode & { event: BaseEvent & { kind: 'battle-won' } };

export function victoryScene({ event, results, after }: Victory, news: News<View>, theme: LegendTheme): Scene<View> {
  const { look } = foeIn(contextFor(news.game, news.after), theme, event.foe);
  const reward = news.after.agenda.find((step) => step.kind === 'share' && step.cause.kind === 'reward');
  const content = (
    <div className="triumph conquest">
      <Banner picture={look.picture} colour={look.colour} title={textOf(event)}>
        <p>
          {event.fighters.map((id) => (
            <Avatar key={id} look={heroLook(id)} />
          ))}
        </p>
        <p>{t('scene-victors', { heroes: partyName(event.fighters) })}</p>
        {reward?.kind === 'share' && (
          <Cue at={0.25} className="reward">
            <Icon path={GOODS.gold} /> {t('scene-reward', { amount: reward.amount })} <Icon path={GOODS.willpower} />
          </Cue>
        )}
        {textsOf(results)}
      </Banner>
    </div>
  );
  return { content, time: TIMES.victory[whose(event.fighters, news)], board: after };
}
