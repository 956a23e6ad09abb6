import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import { limitsOf } from '../../../engine/files/schema.ts';
import { words } from '../../../engine/language/words.ts';
import { asLabel } from '../../../engine/phrases.ts';
import { countFormat, type GoalEntry, goalFormat, type Scenario } from '../../../games/classics/file/format.ts';
import { GOAL_KINDS } from '../../../games/classics/file/goals.ts';
import { sideNames } from '../../../games/classics/file/side-order.ts';
import {
  type Editing,
  freshName,
  goalListOf,
  keepGoals,
  keyFor,
  put,
  rekeyed,
  renameCount,
  thingsOf,
} from './edits.ts';
import { Act, type Choices, NameBox, NumberBox, PickBox, TextBox, Ticks } from './inputs.tsx';
import { t } from './messages/index.ts';

type Kind = (typeof GOAL_KINDS)[number];

interface Props extends Editing {
  /** Takes up the Flag tool for this goal. */
  onFlag(side: string, place: number): void;
}

const asChoices = (names: string[]): Choices => names.map((name) => [name, name]);
const namesOf = ({ sides }: Scenario, isMeant: (side: string) => boolean): string[] =>
  Object.entries(sides).flatMap(([side, entries]) => (isMeant(side) ? entries.map(({ name }) => name) : []));

function newGoal(draft: Scenario, side: string, kind: Kind): GoalEntry {
  const [foe = ''] = namesOf(draft, (other) => other !== side);
  if (kind !== 'count')
    return { reach: { reach: { hexes: [] } }, slay: { slay: [foe] }, survive: { survive: 10 }, spent: { spent: foe } }[
      kind
    ];
  const name = freshName(t('new-count'), Object.keys(draft.counts ?? {}));
  draft.counts = { ...draft.counts, [name]: { to: 24 } };
  return { count: name };
}

type GoalProps = Props & { side: string; place: number; goal: GoalEntry };

function GoalFields({ scenario, edit, onFlag, side, place, goal }: GoalProps): ReactNode {
  const change = (act: (entry: GoalEntry) => void): void => edit((draft) => act(sure(goalListOf(draft, side)[place])));
  const foes = asChoices(namesOf(scenario, (other) => other !== side));
  const things = thingsOf(scenario);
  const { reach, slay, count: counted, spent } = goal;
  if (reach)
    return (
      <>
        <PickBox
          label={t('runner')}
          value={reach.figure ?? ''}
          choices={[['', t('any-runner')], ...asChoices(namesOf(scenario, (other) => other === side))]}
          onChange={(name) => change((entry) => put(sure(entry.reach), 'figure', name))}
        />
        {things.length > 0 && (
          <PickBox
            label={t('bearing')}
            value={reach.with ?? ''}
            choices={[['', t('nothing-borne')], ...asChoices(things)]}
            onChange={(name) => change((entry) => put(sure(entry.reach), 'with', name))}
          />
        )}
        <Act label={t('place-flags', { hexes: reach.hexes.length })} onClick={() => onFlag(side, place)} />
      </>
    );
  if (slay)
    return (
      <Ticks
        label={t('all-of')}
        value={slay}
        choices={foes}
        onChange={(names) => change((entry) => Object.assign(entry, { slay: names }))}
      />
    );
  if (spent !== undefined)
    return (
      <PickBox
        label={t('whose-shots')}
        value={spent}
        choices={foes}
        onChange={(name) => change((entry) => put(entry, 'spent', name))}
      />
    );
  if (counted === undefined)
    return (
      <NumberBox
        label={t('until-turn')}
        value={goal.survive}
        limits={limitsOf(goalFormat.shape.survive)}
        onChange={(survive) => change((entry) => Object.assign(entry, { survive }))}
      />
    );
  const key = keyFor(scenario.counts, counted);
  return (
    <>
      <NameBox
        label={t('count-name')}
        value={key}
        taken={Object.keys(scenario.counts ?? {})}
        onChange={(name) => edit((draft) => renameCount(draft, key, name))}
      />
      <NumberBox
        label={t('count-full')}
        value={scenario.counts?.[key]?.to}
        limits={limitsOf(countFormat.shape.to)}
        onChange={(to) => edit((draft) => void Object.assign(draft.counts?.[key] ?? {}, { to }))}
      />
    </>
  );
}

function removeGoal(draft: Scenario, side: string, place: number): void {
  const removed = goalListOf(draft, side)[place];
  keepGoals(draft, (goal) => goal !== removed);
  const isCounted = Object.values(draft.goals ?? {}).some((list) => list.some((goal) => goal.count === removed?.count));
  if (removed?.count && !isCounted) put(draft, 'counts', rekeyed(draft.counts, removed.count));
}

function SideGoals({ side, ...props }: Props & { side: string }): ReactNode {
  const { scenario, edit, onFlag } = props;
  const goals = scenario.goals?.[keyFor(scenario.goals, side)] ?? [];
  function add(kind: Kind): void {
    edit((draft) => void goalListOf(draft, side).push(newGoal(draft, side, kind)));
    if (kind === 'reach') onFlag(side, goals.length);
  }
  return (
    <section className={`column group side-${sideNames(scenario).indexOf(side)}`} aria-label={t('goals-of', { side })}>
      <h2>{words(asLabel(side))}</h2>
      {[...goals.entries()].map(([place, goal]) => (
        <fieldset key={place} className="boxes roomy">
          <legend>{t(`goal-${GOAL_KINDS.find((kind) => kind in goal) ?? 'survive'}`)}</legend>
          <GoalFields {...props} {...{ side, place, goal }} />
          <TextBox
            label={t('own-ending')}
            value={goal.says}
            most={200}
            onChange={(says) => edit((draft) => put(sure(goalListOf(draft, side)[place]), 'says', says))}
          />
          <Act
            label={t('remove')}
            inFull={t('remove-goal', { number: place + 1 })}
            onClick={() => edit((draft) => removeGoal(draft, side, place))}
          />
        </fieldset>
      ))}
      <div className="row">
        <small>{t('add-goal')}</small>
        {GOAL_KINDS.map((kind) => (
          <Act key={kind} label={t(`goal-${kind}`)} onClick={() => add(kind)} />
        ))}
      </div>
    </section>
  );
}

export function GoalsTab(props: Props): ReactNode {
  return (
    <>
      <small>{t('about-goals')}</small>
      {sideNames(props.scenario).map((side) => (
        <SideGoals key={side} side={side} {...props} />
      ))}
    </>
  );
}
