// What the dock offers while no space is chosen.

import type { ReactNode } from 'react';
import type { Move } from '../../../../engine/game.ts';
import { words } from '../../../../engine/language/words.ts';
import { askedIn } from '../../../../games/andor/base/agenda.ts';
import { priceOfHours } from '../../../../games/andor/base/heroes/time.ts';
import { WARES } from '../../../../games/andor/base/items/item-rules.ts';
import { t } from '../../../../games/andor/base/messages/index.ts';
import type { HeroId } from '../../../../games/andor/base/pieces.ts';
import { heroOf, present } from '../../../../games/andor/base/state.ts';
import { aboutItem } from '../../../../games/andor/base/words/names.ts';
import { Button } from '../../../parts/button.tsx';
import { Icon } from '../../../parts/icon.tsx';
import { Answers, verbOf } from '../../answers.tsx';
import { MoveButton } from '../../moves.tsx';
import { type Party, type Seated, useSeated } from '../../table.ts';
import { battleShortcutIn, FIGHTING, FightButton } from './battle/fighting.tsx';
import { answersIn, boardMovesOf } from './heroes/party.tsx';
import { HandOut, Shares } from './heroes/sharing.tsx';
import { Trade } from './heroes/wares.tsx';
import { contextFor, type View } from './legend.ts';
import { spacesOf } from './map/move-spaces.ts';
import { GOODS } from './pictures.ts';
import { usualOf } from './usual-answer.ts';

/** The verbs whose folded answers have a label of their own. */
const FOLDED = [
  'buy',
  'barter',
  'fight',
  'invite',
  'lead',
  'take',
  'next',
  'remove',
  'trade',
  'from',
  'flip',
  'turn',
  'reroll',
  'knife',
  'herb',
  'skip',
] as const;

/** Several answers with one of these verbs would make the dock too tall. */
const LONG_WINDED = ['next', 'remove', 'buy', 'lead', 'take'];

/** The free actions that are wanted so often that the dock has them too. */
const AT_HAND = ['well', 'take', 'pay'];

/** What only one hero or one rare thing can do. Their words say what they do. */
const SPECIAL = ['turn', 'knife', 'horn', 'weaken', 'horned-falcon', 'flip', 'upend', 'reroll', 'skip'];

/** These keep their places in every turn. */
const TIME_PASSES = ['pass', 'end-day'];

const isOnTheMap = (move: Move): boolean => spacesOf([move], 'go', 'to').length > 0;

/** The main answer to a question that is not a turn: what a companion would say, unless a warning speaks against it. */
function usualIn({ game, view }: Seated<View>, answers: Move[]): Move | undefined {
  const { kind } = present(view);
  if (kind === 'turn' || kind === 'lead' || answers.length === 0) return undefined;
  if (kind === 'walk') return 'stop';
  const move = usualOf({ game, view }, answers);
  return game.warning?.(view, move) ? undefined : move;
}

function Choice({ move, isUsual }: { move: Move; isUsual: boolean }): ReactNode {
  const { game, view } = useSeated<View>();
  if (FIGHTING.includes(verbOf(move))) return <FightButton move={move} isUsual={isUsual} />;
  const ware = WARES.find((kind) => move === `buy:${kind}`);
  const look = isUsual ? 'primary' : SPECIAL.includes(verbOf(move)) ? 'special' : '';
  return (
    <MoveButton move={move} className={ware ? 'stacked' : look}>
      {words(game.describe(view, move))}
      {ware && <small>{words(aboutItem(contextFor(game, view), { kind: ware }))}</small>}
    </MoveButton>
  );
}

/** The plan's job for this hero, which one touch carries out. */
function Suggestion({ party }: { party: Party }): ReactNode {
  const { view } = useSeated<View>();
  const job = party.fresh ? party.briefing?.next.find(({ seat }) => seat === view.seat)?.job : undefined;
  if (!job) return <p className="beside">{t('touch-a-space')}</p>;
  return (
    <Button className="primary suggestion" data-explain={words(job.why)} onClick={party.doNextJob}>
      <small>{t('suggested', { days: job.inDays })}</small>
      {words(job.text)}
    </Button>
  );
}

/** The last row of every turn. With no hour left, ending the day is all that it has. */
function TurnRow({ answers }: { answers: Move[] }): ReactNode {
  const { game, view, party, isHinted } = useSeated<View>();
  const mayMove = answers.some(isOnTheMap);
  const price = priceOfHours(view, heroOf(view, askedIn(view)), 1);
  return (
    <div className="row turn-row">
      {/* A hint is the same advice, with its own button. */}
      {mayMove && party && !isHinted && <Suggestion party={party} />}
      <MoveButton move="pass" className="time-passes" label={words(game.describe(view, 'pass'))}>
        <span>
          <Icon path={icon('hourglass')} />
          {price > 0 && (
            <>
              {' '}
              {t('change', { change: -price })} <Icon path={GOODS.willpower} />
            </>
          )}
        </span>
        {t('move-pass')}
      </MoveButton>
      <MoveButton move="end-day" className="time-passes nightfall">
        <Icon path={icon('night-sleep')} /> {words(game.describe(view, 'end-day'))}
      </MoveButton>
    </div>
  );
}

/** The map or the battle shows what these ask. */
const SELF_EVIDENT = ['turn', 'walk', 'lead'];

/** A hint takes the question's place, and may come by itself. The question then stands here, above its answers. */
export function QuestionUnderHint(): ReactNode {
  const { game, view, isHinted } = useSeated<View>();
  if (!isHinted || view.battle || SELF_EVIDENT.includes(present(view).kind)) return null;
  return <p className="row under-hint">{words(game.prompt(view))}</p>;
}

export function Choices({ onOpen }: { onOpen(hero: HeroId): void }): ReactNode {
  const seated = useSeated<View>();
  const { view, moves, party } = seated;
  const answers = answersIn(seated);
  if (moves.length === 0 || !view.seat || !seated.toMove.includes(view.seat)) return null;
  const step = present(view);
  if (step.kind === 'share') return <Shares share={step} />;
  if (step.kind === 'hand-out') return <HandOut />;
  if (step.kind === 'trade') return <Trade hero={step.hero} partner={step.partner} />;
  const isATurn = step.kind === 'turn';
  const asides = boardMovesOf(seated, askedIn(view));
  const purchases = asides.filter((move) => verbOf(move) === 'buy');
  // With no hour left, a wineskin or a herb is the only way to go on.
  const atHand = answers.some(isOnTheMap) ? AT_HAND : [...AT_HAND, 'stride'];
  const listed = [
    ...answers.filter((move) => !isOnTheMap(move) && !(isATurn && TIME_PASSES.includes(move))),
    ...asides.filter((move) => atHand.includes(verbOf(move))),
  ];
  const shortcut = battleShortcutIn(seated);
  // In a turn, the plan's job is the main answer. Without a plan, a good fight is.
  const usual = shortcut
    ? undefined
    : isATurn && !party
      ? listed.find((move) => verbOf(move) === 'fight')
      : usualIn(seated, answers);
  return (
    <>
      {shortcut}
      <Answers
        moves={listed}
        labels={Object.fromEntries(FOLDED.map((verb) => [verb, t(`folded-${verb}`)]))}
        alwaysFolded={LONG_WINDED.filter((verb) => listed.filter((move) => verbOf(move) === verb).length > 1)}
        others={(isATurn ? 3 : 0) + Number(purchases.length > 0) + Number(Boolean(shortcut))}
        button={(move) => <Choice move={move} isUsual={move === usual} />}
      />
      {purchases.length > 0 && (
        <Button data-seat={view.seat} data-leads={purchases.join(' ')} onClick={() => onOpen(askedIn(view))}>
          {t('open-market')}
        </Button>
      )}
      {step.kind === 'lead' && answers.some(isOnTheMap) && <p className="beside">{t('touch-a-lit-space')}</p>}
      {isATurn && <TurnRow answers={answers} />}
    </>
  );
}
