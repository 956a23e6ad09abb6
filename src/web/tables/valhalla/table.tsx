import './table.css';
import { type ReactNode, useMemo } from 'react';
import type { Move } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { total } from '../../../engine/lists.ts';
import { FENRIR } from '../../../games/valhalla/cards.ts';
import { t } from '../../../games/valhalla/messages/index.ts';
import { cardOf, playerOf, type State } from '../../../games/valhalla/state.ts';
import type { View } from '../../../games/valhalla/view.ts';
import { sampleState } from '../../../games/valhalla/words/moves.ts';
import { CardRows } from '../../parts/card-rows.tsx';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Answers, verbOf } from '../answers.tsx';
import { travels } from '../motion.tsx';
import { MoveButton } from '../moves.tsx';
import { Dock } from '../places.tsx';
import { useSeated } from '../table.ts';
import { HostPanel, LastBattle } from './battle.tsx';
import { OwnBoard, PlayersSheet, Rival } from './boards.tsx';
import { named, PlayingCard } from './card.tsx';
import { FenrirCard, FenrirsPile } from './fenrir.tsx';
import { useNames } from './names.ts';

const USUAL = ['arm-best', 'roll', 'defend', 'send-fenrir', 'ascend'];

const isInTheDock = (move: Move): boolean =>
  move.includes(':') ? ['attack', 'turn'].includes(verbOf(move)) : move !== 'unleash';

function Choice({ move }: { move: Move }): ReactNode {
  const { game, view } = useSeated<View>();
  const warriors = verbOf(move) === 'attack' ? view.players[move.slice('attack:'.length)]?.warriors : undefined;
  const strength = total(warriors ?? [], (id) => cardOf(view, id).strength);
  return (
    <MoveButton move={move} className={USUAL.includes(move) ? 'primary' : ''}>
      {words(game.describe(view, move))}
      {warriors && <small>{warriors.length > 0 ? t('printed-strength', { strength }) : t('no-warriors')}</small>}
    </MoveButton>
  );
}

function Choices(): ReactNode {
  const { moves } = useSeated<View>();
  return (
    <Dock>
      <Answers
        moves={moves.filter(isInTheDock)}
        labels={{ turn: t('turn-a-die') }}
        alwaysFolded={['turn']}
        button={(move) => <Choice move={move} />}
      />
    </Dock>
  );
}

function Scores(): ReactNode {
  const { players, outcome } = useSeated<View>().view;
  const { nameOf, isOut } = useNames();
  const rankOf = (seat: string, glory: number): number => (isOut(playerOf(seat)) ? -1000 : glory);
  const ranked = Object.entries(players).sort(
    ([a, first], [b, second]) => rankOf(b, second.glory) - rankOf(a, first.glory),
  );
  return (
    <ol className="plain-list middle scores" aria-label={t('scores')}>
      {ranked.map(([seat, { glory }]) => (
        <li key={seat} className={outcome?.winners.includes(seat) ? 'panel winner' : 'panel'}>
          {nameOf(playerOf(seat))}: {isOut(playerOf(seat)) ? t('has-left') : `★${glory}`}
        </li>
      ))}
    </ol>
  );
}

/** The deck, with the cards to choose from or else the monster. A battle takes its place. */
function Middle({ state }: { state: State }): ReactNode {
  const { view } = useSeated<View>();
  const { deckSize, monster } = view;
  const choices = view.drawn.length > 0 ? view.drawn : view.offer;
  if (view.outcome) return <Scores />;
  if (state.battle)
    return (
      <div className="middle battle">
        {state.battle.hosts.map((host) => (
          <HostPanel key={host.player} state={state} host={host} />
        ))}
      </div>
    );
  return (
    <div className="middle">
      <div className="supply">
        <Fact says={t('about-deck', { cards: deckSize })}>
          <span {...travels('deck')}>
            <Icon path={icon('card-draw')} /> <b>{deckSize}</b>
          </span>
        </Fact>
        <FenrirsPile />
      </div>
      {choices.length > 0 ? (
        <CardRows label={t('to-choose-from')} places={2}>
          {named(choices).map(([name, id]) => (
            <PlayingCard
              key={name}
              id={id}
              verbs={['keep', 'jarl', 'draft']}
              travels={travels(`choice/${name}`, ['deck'])}
            />
          ))}
        </CardRows>
      ) : (
        <CardRows label={t('the-monster')} places={1}>
          {monster === FENRIR
            ? [<FenrirCard key={FENRIR} />]
            : [monster && <PlayingCard key={monster} id={monster} verbs={['capture']} travels={travels('monster')} />]}
        </CardRows>
      )}
    </div>
  );
}

function Hand(): ReactNode {
  const { view } = useSeated<View>();
  const goesTo = view.battle ? [`${view.seat}-glory`] : ['wolf', 'deck'];
  return (
    <CardRows className="hand" label={t('your-hand')} places={5}>
      {named(view.hand).map(([name, id]) => (
        <PlayingCard
          key={name}
          id={id}
          verbs={[cardOf(view, id).kind === 'tactic' ? 'tactic' : 'play', 'discard', 'feed']}
          travels={travels(`hand/${name}`, [`choice/${id}/0`, 'deck'], goesTo)}
        />
      ))}
    </CardRows>
  );
}

export function Table(): ReactNode {
  const { view } = useSeated<View>();
  const state = useMemo(() => sampleState(view), [view]);
  const me = view.seat ? playerOf(view.seat) : undefined;
  // A battle needs the room of those who have no part in it.
  const involved = view.battle?.hosts.map(({ player }) => player).filter((player) => player !== me) ?? [];
  const rivals = involved.length > 0 ? involved : [...state.players.keys()].filter((player) => player !== me);
  return (
    <div className={me === undefined ? 'feast watched' : 'feast'}>
      <div className="rivals">
        {rivals.map((index) => (
          <Rival key={index} state={state} index={index} />
        ))}
      </div>
      <Middle state={state} />
      {me !== undefined && (
        <>
          <OwnBoard state={state} index={me} />
          <Hand />
        </>
      )}
      <Choices />
      <LastBattle />
      <PlayersSheet state={state} />
    </div>
  );
}
