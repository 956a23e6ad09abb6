// The plan's jobs in words.

import type { Phrase } from '../../../engine/language/message.ts';
import { sentences } from '../../../engine/phrases.ts';
import type { Context } from '../base/legend.ts';
import { nameOfPart } from '../base/sunrise/sunrise.ts';
import { figureName, itemName, nameOf, placeName } from '../base/words/names.ts';
import { say } from './messages/index.ts';
import type { Need, Thing } from './model/entities.ts';
import { isRuneStone } from './model/runes.ts';
import type { World } from './model/world.ts';
import { type Job, needOf } from './plan.ts';

const thingName = (context: Context, { follows, key, item }: Thing): Phrase =>
  follows ? figureName(context, key) : itemName(context, { ...item, uses: 0 });

function pursuitWords(context: Context, need: Need, space: number): Phrase {
  const { aim, text } = need.prospect;
  if (text) return text(space, []);
  switch (aim.kind) {
    case 'deliver': {
      const { kind, id } = aim.item;
      return say('job-bring', { what: itemName(context, { kind, ...(id && { id }) }), place: placeName(aim.to) });
    }
    case 'escort':
      return say('job-bring', { what: figureName(context, aim.figure), place: placeName(aim.to) });
    case 'visit':
      return need.carrying
        ? say('job-take', { what: thingName(context, need.carrying), place: placeName(space) })
        : say('job-go', { place: placeName(space) });
    case 'pay':
      return say('job-pay', { gold: aim.gold, space });
    case 'lead':
      return say('job-lead', { figure: figureName(context, aim.figure), place: placeName(need.space) });
    case 'defeat':
    case 'defend':
      return need.prospect.goal;
  }
}

/** What is to be done, on the space where the run has it happen. */
export function jobWords(context: Context, world: World, job: Job, space: number): Phrase {
  switch (job.kind) {
    case 'fight': {
      const { name, spread, need, startSpace } = job.target;
      const packs = [job.withPack && world.pack, job.withSpirit && world.spirit].flatMap((pack) =>
        pack ? pack.name : [],
      );
      const { creatures, figures } = context.state;
      const isOnItsWay = space !== startSpace && [...creatures, ...figures].some((one) => one.space === startSpace);
      const id = spread > 0 ? 'job-fight-somewhere' : isOnItsWay ? 'job-fight-coming' : 'job-fight';
      return need?.prospect.text?.(space, packs) ?? say(id, { foe: name, from: startSpace, space, packs });
    }
    case 'fetch': {
      const { rubble, spread } = job.target;
      if (rubble && space === job.target.startSpace) return say('job-break-boulder', { space });
      return say(spread > 0 ? 'job-fetch-somewhere' : 'job-fetch', { what: thingName(context, job.target), space });
    }
    case 'pursue':
      return pursuitWords(context, job.target, space);
    case 'buy': {
      const isForAHelm = job.target === 'helm' && job.hero.wearsHelm && !job.hero.start.helm;
      return say(isForAHelm ? 'job-buy-helm' : 'job-buy-strength', { place: placeName(space) });
    }
    case 'pool':
      return say('job-pool', { space, hero: nameOf(job.hero) });
    case 'go':
      return world.wells.includes(space) && job.wishOf === 0
        ? say('job-drink', { space })
        : say('job-go', { place: placeName(space) });
    case 'skip':
      return say('job-skip', { part: nameOfPart(job.target) });
  }
}

/** What a job is good for. `isThreat` says whether the castle would fall without it. */
export function jobReason(world: World, job: Job, isThreat: boolean): Phrase {
  const need = needOf(job);
  if (job.wishOf !== 0 && job.kind === 'go') return say('reason-wish');
  if (need) return say('reason-goal', { goal: need.prospect.goal, deadline: need.prospect.deadline });
  switch (job.kind) {
    case 'fight':
      return sentences(
        isThreat && say('reason-threat'),
        say(job.target.movesNarrator ? `reason-prize-${job.prize}` : 'reason-last-battle'),
      );
    case 'fetch':
      return say(isRuneStone(job.target) ? 'reason-rune-stone' : 'reason-gold');
    case 'pool':
      return say('reason-gold');
    case 'buy':
      return say('reason-strength');
    case 'go':
      return say(world.wells.includes(job.space) ? 'reason-willpower' : 'reason-nearer');
    case 'skip':
      return say(job.target === 'narrator' ? 'reason-gains-day' : 'reason-holds-foe');
    case 'pursue':
      return '';
  }
}
