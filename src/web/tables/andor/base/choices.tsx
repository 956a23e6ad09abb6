// What the dock offers while no space is chosen.

import type { ReactNode } from 'react';
import type { Move } from '../../../../engine/game.ts';
import { words } from '../../../../engine/language/words.ts';
import { askedIn } from '../../../../games/andor/base/agenda.ts';
import { WARES } from '../../../../games/andor/base/items/item-rules.ts';
import { t } from '../../../../games/andor/base/messages/index.ts';
import type { HeroId } from '../../../../games/andor/base/pieces.ts';
import { present } from '../../../../games/andor/base/state.ts';
import { aboutItem } from '../../../../games/andor/base/words/names.ts';
import { Button } from '../../../parts/button.tsx';
import { Answers, verbOf } from '../../answers.tsx';
import { MoveButton } from '../../moves.tsx';
import { useSeated } from '../../table.ts';
import { AllTogether, FIGHTING, FightButton } from './battle/fighting.tsx';
import { answersIn, boardMovesOf } from './heroes/party.tsx';
import { Portions, type Sharing } from './heroes/sharing.tsx';
import { Trade } from './heroes/wares.tsx';
import { contextFor, type View } from './legend.ts';
import { routesIn } from './map/routes.ts';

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
] as const;

/** The free actions that are wanted so often that the dock has them too. */
const AT_HAND = ['well', 'take', 'pay'];

/** These keep their places in every turn. */
const TIME_PASSES = ['pass', 'end-day'];

const isOnTheMap = (move: Move): boolean => /^(go|to):\d/.test(move);

function Choice({ move }: { move: Move }): ReactNode {
  const { game, view } = useSeated<View>();
  if (FIGHTING.includes(verbOf(move))) return <FightButton move={move} />;
  const ware = WARES.find((kind) => move === `buy:${kind}`);
  return (
    <MoveButton move={move} className={move === 'stop' ? 'primary' : ware && 'stacked'}>
      {words(game.describe(view, move))}
      {ware && <small>{words(aboutItem(contextFor(game, view), { kind: ware }))}</small>}
    </MoveButton>
  );
}

function Suggestion({ onChoose }: Pick<Props, 'onChoose'>): ReactNode {
  const { game, view, party } = useSeated<View>();
  const briefing = party?.fresh ? party.briefing : undefined;
  const job = briefing?.next.find(({ seat }) => seat === view.seat)?.job;
  const route = briefing && routesIn(game, view, briefing).find(({ hero }) => hero === view.seat);
  const goal = route?.spaces.at(-1);
  return (
    <div className="row suggestion">
      <Button className="quiet" disabled={goal === undefined} onClick={() => goal !== undefined && onChoose(goal)}>
        <span>{job ? t('suggested', { job: job.text }) : t('touch-a-space')}</span>
        {goal !== undefined && <u>{t('show-the-way')}</u>}
      </Button>
    </div>
  );
}

interface Props {
  sharing: Sharing | undefined;
  onChoose(space: number): void;
  onOpen(hero: HeroId): void;
}

export function Choices({ sharing, onChoose, onOpen }: Props): ReactNode {
  const seated = useSeated<View>();
  const { view, isScripted } = seated;
  const answers = answersIn(seated);
  if (view.outcome || !view.seat || !seated.toMove.includes(view.seat)) return null;
  const step = present(view);
  if (sharing) return <Portions sharing={sharing} />;
  if (step.kind === 'trade' && answers.length > 0) return <Trade hero={step.hero} partner={step.partner} />;
  const asides = boardMovesOf(seated, askedIn(view));
  const purchases = asides.filter((move) => verbOf(move) === 'buy');
  const listed = [
    ...answers.filter((move) => !isOnTheMap(move) && !(step.kind === 'turn' && TIME_PASSES.includes(move))),
    ...asides.filter((move) => AT_HAND.includes(verbOf(move))),
  ];
  return (
    <>
      {step.kind === 'turn' && !isScripted && answers.some(isOnTheMap) && <Suggestion onChoose={onChoose} />}
      {step.kind === 'lead' && answers.length > 0 && <p>{t('touch-a-lit-space')}</p>}
      <AllTogether />
      <Answers
        moves={listed}
        labels={Object.fromEntries(FOLDED.map((verb) => [verb, t(`folded-${verb}`)]))}
        alwaysFolded={['next', 'remove', 'buy']}
        others={(step.kind === 'turn' ? 3 : 0) + Number(purchases.length > 0 || view.battle !== null)}
        button={(move) => <Choice move={move} />}
      />
      {purchases.length > 0 && (
        <Button data-seat={view.seat} data-leads={purchases.join(' ')} onClick={() => onOpen(askedIn(view))}>
          {t('open-market')}
        </Button>
      )}
      {step.kind === 'turn' && (
        <div className="row time-passes">
          <MoveButton move="pass" />
          <MoveButton move="end-day" className="nightfall" />
        </div>
      )}
    </>
  );
}
