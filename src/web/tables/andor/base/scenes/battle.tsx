// A round of battle once both sides have rolled, and the victory.

import type { Phrase } from '../../../../../engine/language/message.ts';
import { words } from '../../../../../engine/language/words.ts';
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
import { FaceOff, partyName, verdictOn } from '../battle/face-off.tsx';
import { foeIn, type Round, willpowerIn } from '../battle/round.ts';
import { contextFor, type View } from '../legend.ts';
import { GOODS, heroLook } from '../pictures.ts';
import type { LegendTheme } from '../theme.ts';
import type { Episode, Told } from './episodes.ts';
import { textsOf, timeToRead } from './reading.ts';

/** Battles between companions and the foe are kept short. */
const TIMES = { clash: { mine: 5.5, others: 4 }, victory: { mine: 2.8, others: 2 }, goal: 5 };

const whose = (fighters: HeroId[], { mine }: News): 'mine' | 'others' =>
  mine.length === 0 || fighters.some((id) => mine.includes(id)) ? 'mine' : 'others';

/** A tie tames a wolf or breaks a boulder, but is nobody's round in an ordinary battle. */
function winnerOf({ event: { values, foe }, next }: Episode & { event: Clash }): Round['winner'] {
  if (values.heroes !== values.foe) return values.heroes > values.foe ? 'heroes' : 'foe';
  return next?.kind === 'battle-won' || foe.foe === RUBBLE ? 'heroes' : undefined;
}

/** What the lead does to the foe, where that is not simply to take as much willpower. */
function blowOn({ name, willpower, isOneRound }: Round['foe'], hit: Told & { kind: 'foe-hit' }, lead: number): string {
  if (hit.willpower === 0 && willpower) return t('scene-last-blow', { foe: name, lead, willpower: willpower.before });
  if (isOneRound) return t('scene-blow-too-weak', { foe: name, lead, needed: lead + hit.willpower });
  return hit.loss < lead ? t('scene-blow-limited', { foe: name, lead, loss: hit.loss }) : textOf(hit);
}

/** What came of a round. Each loss of a party's willpower also stands beside that hero's portrait. */
function outcomeOf({ event, results, next }: Episode & { event: Clash }, round: Round, end: View): string {
  const hit = results.find((result) => result.kind === 'foe-hit');
  const losses = round.fighters.map(({ change }) => -change);
  const [loss = 0] = losses;
  const isParty = losses.length > 1;
  const isInPictures = (one: Told): boolean => isParty && one.kind === 'good-changed' && one.good === 'willpower';
  const asked = next || end.outcome ? undefined : present(end);
  return [
    hit && blowOn(round.foe, hit, event.values.heroes - event.values.foe),
    isParty && loss > 0 && losses.every((other) => other === loss) && t('scene-party-loses', { loss }),
    textsOf(results.filter((one) => one !== hit && !isInPictures(one))),
    asked?.kind === 'take-loss' && t('scene-loss-to-come', { loss: asked.loss }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function clashScene(episode: Episode & { event: Clash }, news: News<View>, theme: LegendTheme): Scene<View> {
  const { event, results, before } = episode;
  const earlier = news.log.slice(0, news.log.length - news.entries.length + news.entries.indexOf(event));
  const ids = event.rolls.map(({ hero }) => hero);
  const willpower = willpowerIn(earlier) ?? 0;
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
      most: willpowerIn(earlier, 1) ?? willpower,
    }),
    fighters: event.rolls.map((roll) => ({ hero: heroOf(before, roll.hero), roll, change: lossOf(roll.hero) })),
    foeRoll: event.foeRoll,
    terms: { heroes: heroes?.terms ?? [], foe: foe?.terms ?? [] },
    winner: winnerOf(episode),
  };

  const outcome = outcomeOf(episode, round, news.after);
  const title = round.foe.isOneRound ? undefined : t('battle-round', { round: event.round });
  const content = (
    <FaceOff round={round} title={title} verdict={verdictOn(round)}>
      {outcome}
    </FaceOff>
  );
  return { content, time: Math.max(TIMES.clash[whose(ids, news)], timeToRead(outcome, 1.5)), board: before };
}

type Victory = Episode & { event: BaseEvent & { kind: 'battle-won' } };

/** `triumph` names the goal that the victory meets. */
export function victoryScene(
  { event, results, after }: Victory,
  news: News<View>,
  theme: LegendTheme,
  triumph?: Phrase,
): Scene<View> {
  const { look } = foeIn(contextFor(news.game, news.after), theme, event.foe);
  const reward = news.after.agenda.find((step) => step.kind === 'share' && step.cause.kind === 'reward');
  const content = (
    <div className="triumph conquest">
      <Banner {...look} title={textOf(event)}>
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
        {triumph && (
          <Cue at={0.2} className="reward">
            ✓ {words(triumph)}
          </Cue>
        )}
        {textsOf(results)}
      </Banner>
    </div>
  );
  return { content, time: triumph ? TIMES.goal : TIMES.victory[whose(event.fighters, news)], board: after };
}
