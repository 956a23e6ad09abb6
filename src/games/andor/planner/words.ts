// The plan's jobs in words.
import { listed } from '../../../engine/words.ts';
import { PLACES } from '../base/board/graph.ts';
import { nameOf } from '../base/heroes/heroes.ts';
import { theItem } from '../base/items/item-rules.ts';
import type { Context } from '../base/legend.ts';
import { nameOfPart } from '../base/sunrise/sunrise.ts';
import type { Need, Thing } from './model/entities.ts';
import { isRuneStone } from './model/runes.ts';
import type { World } from './model/world.ts';
import { type Job, needOf } from './plan.ts';

const placeName = (space: number): string => (PLACES[space] ? `the ${PLACES[space]} (${space})` : `${space}`);

const figureName = ({ rules }: Context, id: string): string => rules.figures.get(id)?.name ?? id;

const thingName = (context: Context, { follows, key, item }: Thing): string =>
  follows ? figureName(context, key) : theItem(context, { ...item, uses: 0 });

function pursuitWords(context: Context, need: Need, space: number): string {
  const { aim, text } = need.prospect;
  if (text) return aim.kind === 'visit' && aim.spaces.length > 1 ? `${text} on ${space}` : text;
  switch (aim.kind) {
    case 'deliver':
      return `Bring ${theItem(context, { kind: aim.item.kind, ...(aim.item.id && { id: aim.item.id }) })} to ${placeName(aim.to)}`;
    case 'escort':
      return `Bring ${figureName(context, aim.figure)} to ${placeName(aim.to)}`;
    case 'visit':
      return need.carrying
        ? `Take ${thingName(context, need.carrying)} to ${placeName(space)}`
        : `Go to ${placeName(space)}`;
    case 'pay':
      return `Pay ${aim.gold} gold on ${space}`;
    case 'lead':
      return `Lead ${figureName(context, aim.figure)} to ${placeName(need.space)}`;
    case 'defeat':
    case 'defend':
      return need.prospect.goal;
  }
}

/** What is to be done, on the space where the run has it happen. */
export function jobWords(context: Context, world: World, job: Job, space: number): string {
  switch (job.kind) {
    case 'fight': {
      const { name, spread, need } = job.target;
      const packs = [job.withPack && world.pack, job.withSpirit && world.spirit].flatMap((pack) =>
        pack ? pack.name : [],
      );
      const fight = need?.prospect.text ?? `Fight ${name}${spread > 0 ? '' : ` on ${space}`}`;
      return packs.length > 0 ? `${fight}, with ${listed(packs)}` : fight;
    }
    case 'fetch': {
      const { rubble, spread } = job.target;
      if (rubble && space === job.target.startSpace) return `Break a boulder loose from ${space}`;
      return `Fetch ${thingName(context, job.target)} from ${spread > 0 ? 'wherever it turns up, likely near' : 'space'} ${space}`;
    }
    case 'pursue':
      return pursuitWords(context, job.target, space);
    case 'buy':
      return `Buy ${job.target === 'helm' && job.hero.wearsHelm && !job.hero.start.helm ? 'a helm' : 'strength'} at ${placeName(space)}`;
    case 'pool':
      return `Meet on ${space}, so that ${nameOf(job.hero)} has all the gold`;
    case 'go':
      return world.wells.includes(space) && job.wishOf === 0
        ? `Drink at the well on ${space}`
        : `Go to ${placeName(space)}`;
    case 'skip':
      return `Skip ${nameOfPart(job.target)} with the Star Shield`;
  }
}

const PRIZES = {
  gold: 'Its reward buys strength for the battles to come.',
  willpower: 'Its reward gives the willpower that the next jobs take.',
  quiet: 'It can be killed without moving the narrator.',
};

/** What a job is good for. `isThreat` says whether the castle would fall without it. */
export function jobReason(world: World, job: Job, isThreat: boolean): string {
  const need = needOf(job);
  if (job.wishOf !== 0 && job.kind === 'go') return 'A player has asked for it.';
  if (need) return `It serves the goal “${need.prospect.goal}”, which is due before ${need.prospect.deadline}.`;
  switch (job.kind) {
    case 'fight': {
      const prize = job.target.movesNarrator ? PRIZES[job.prize] : 'That makes the last battle easier.';
      return isThreat ? `Left alone, it would help to overrun the castle. ${prize}` : prize;
    }
    case 'fetch':
      return isRuneStone(job.target)
        ? 'Three colours give the black die, which is worth about five strength.'
        : 'The gold will be needed.';
    case 'pool':
      return 'The gold will be needed.';
    case 'buy':
      return 'The battles to come take more strength than the party has.';
    case 'go':
      return world.wells.includes(job.space)
        ? 'Willpower brings dice, and pays for overtime.'
        : 'It is nearer to what comes next.';
    case 'skip':
      return job.target === 'narrator' ? 'That gains a day.' : 'That holds the foe back for a day.';
    case 'pursue':
      return '';
  }
}
