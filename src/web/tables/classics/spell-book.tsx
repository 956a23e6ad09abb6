// A wizard's spells, each with its cost, its reach and its chance on every target.
import { type ReactNode, useState } from 'react';
import type { Move } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { formatSum, type Sum } from '../../../engine/sum.ts';
import { capital, percent } from '../../../engine/words.ts';
import { activeIn } from '../../../games/classics/combat/odds.ts';
import { type Figure, fights, type SpellId, strengthLeft } from '../../../games/classics/figure.ts';
import { formInWords } from '../../../games/classics/magic/book/beings.ts';
import { CHAPTERS, spellOf, titleOf } from '../../../games/classics/magic/book/index.ts';
import { answered, castingOf, castsOf, choicesFrom, questionFor } from '../../../games/classics/magic/choices.ts';
import { oddsOfSpell } from '../../../games/classics/magic/odds.ts';
import { parseCast, parseMove } from '../../../games/classics/notation.ts';
import { contextOf } from '../../../games/classics/scenarios/index.ts';
import type { View } from '../../../games/classics/view.ts';
import { costInWords, reachInWords, unusualInWords, whyNotCast } from '../../../games/classics/words/spells.ts';
import { Button } from '../../parts/button.tsx';
import { Fact } from '../../parts/explainer.tsx';
import { Icon } from '../../parts/icon.tsx';
import { Folded } from '../answers.tsx';
import { MoveButton } from '../moves.tsx';
import { Sheet } from '../places.tsx';
import { useSeated } from '../table.ts';
import { colourClassOf, pictureOf } from './spell-pictures.ts';

const bringIntoView = (entry: HTMLElement | null): void => entry?.scrollIntoView({ block: 'nearest' });

/** Where the figure is still to be chosen, these are the odds on the easiest one. */
function oddsOfCast(view: View, wizard: Figure, move: Move): { sum: Sum; chance: number; isTheMost: boolean } {
  const choices = choicesFrom(view, parseCast(move));
  const [spell, casting] = [spellOf(choices.spell), castingOf(view, wizard, choices)];
  const awaitsItsRange = !casting.target && (spell.kind === 'thrown' || spell.kind === 'missile');
  const next = spell.target.figure && !spell.target.hex ? questionFor(view, wizard, choices) : undefined;
  const onFigures = next?.kind === 'figure' ? next.answers : [];
  const castings = onFigures.map((answer) => castingOf(view, wizard, answered(view, choices, parseMove(answer))));
  const odds = (castings.length > 0 ? castings : [casting]).map((one) => oddsOfSpell(contextOf(view), spell, one));
  return { ...best(odds, ({ chance }) => chance), isTheMost: awaitsItsRange };
}

/** From the hardest target to the easiest. */
function chancesInWords(view: View, wizard: Figure, casts: Move[]): string {
  if (casts.length === 0) return '';
  const odds = casts.map((move) => oddsOfCast(view, wizard, move));
  const known = odds.filter(({ isTheMost }) => !isTheMost).map(({ chance }) => chance);
  if (known.length === 0) return `≤${percent(Math.max(...odds.map(({ chance }) => chance)))}`;
  const [least, most] = [percent(Math.min(...known)), percent(Math.max(...known))];
  return least === most ? most : `${least.replace('%', '')}–${most}`;
}

const usualInWords = ({ st, form }: { st: number; form?: string }): string =>
  form ? `+${st} ${form.toUpperCase()}` : `for ${st} ST`;

function Aimed({ wizard, move, isLive }: { wizard: Figure; move: Move; isLive: boolean }): ReactNode {
  const { view } = useSeated<View>();
  const choices = choicesFrom(view, parseCast(move));
  const [spell, casting] = [spellOf(choices.spell), castingOf(view, wizard, choices)];
  const { sum, chance, isTheMost } = oddsOfCast(view, wizard, move);
  const form = spell.makes && choices.form;
  const whither = spell.target.hex ? 'Choose a hex' : spell.usual ? 'Another way…' : 'Cast';
  const unusual = choices.isUnusual && `On ${unusualInWords(spell)}…`;
  const label = form ? capital(form) : (casting.target?.name ?? unusual ?? whither);
  const fixed = casting.target && spell.usual ? ` (${usualInWords(spell.usual)})` : '';
  const words = (
    <>
      {label}
      {fixed} <b>{isTheMost ? `up to ${percent(chance)}` : percent(chance)}</b>
    </>
  );
  const explain = [`adjDX: ${formatSum(sum)}`, ...(form ? [formInWords(form)] : [])].join('\n');
  return isLive ? (
    <MoveButton move={move} explain={explain} label={`${titleOf(choices.spell)}: ${label}${fixed}, ${percent(chance)}`}>
      {words}
    </MoveButton>
  ) : (
    <Fact says={`${label}: ${percent(chance)}. ${explain}`}>{words}</Fact>
  );
}

interface Known {
  id: SpellId;
  casts: Move[];
}

interface EntryProps extends Known {
  wizard: Figure;
  isAsked: boolean;
  isOpen: boolean;
  onToggle(): void;
}

function Entry({ wizard, id, casts, isAsked, isOpen, onToggle }: EntryProps): ReactNode {
  const { view, moves } = useSeated<View>();
  const spell = spellOf(id);
  const whyNot = casts.length === 0 ? whyNotCast(view, wizard, id) : undefined;
  const live = isAsked ? casts.filter((move) => moves.includes(move)) : [];
  return (
    <li className={`${colourClassOf(id)} ${whyNot ? 'barred' : ''}`}>
      <Button className="heading" aria-expanded={isOpen} data-leads={live.join(' ') || undefined} onClick={onToggle}>
        <Icon path={pictureOf(id)} />
        <span>
          <b>{titleOf(id)}</b>
          <small>
            ST {costInWords(spell)} · {whyNot ? <i>{whyNot}</i> : reachInWords(spell)}
          </small>
        </span>
        <b>{chancesInWords(view, wizard, casts)}</b>
      </Button>
      {isOpen && (
        <div className="entry" ref={bringIntoView}>
          <p>{spell.says}</p>
          <div className="aims">
            {casts.map((move) => (
              <Aimed key={move} wizard={wizard} move={move} isLive={live.includes(move)} />
            ))}
          </div>
        </div>
      )}
    </li>
  );
}

/** A book of more spells than this is set out in chapters. */
const ONE_PAGE = 16;

/** What can be cast comes first. One entry is open at a time, so that a whole book fits a phone. */
function Pages({ wizard, isAsked }: { wizard: Figure; isAsked: boolean }): ReactNode {
  const { view } = useSeated<View>();
  const [opened, setOpened] = useState<SpellId>();
  const isBarred = ({ casts }: Known): number => Number(casts.length === 0);
  const page = (ids: SpellId[]): ReactNode => (
    <ul className="plain-list spell-book">
      {ids
        .map((id) => ({ id, casts: castsOf(view, wizard, id) }))
        .sort((a, b) => isBarred(a) - isBarred(b))
        .map(({ id, casts }) => (
          <Entry
            key={id}
            wizard={wizard}
            id={id}
            casts={casts}
            isAsked={isAsked}
            isOpen={id === opened}
            onToggle={() => setOpened(id === opened ? undefined : id)}
          />
        ))}
    </ul>
  );
  const chapters = Object.entries(CHAPTERS)
    .map(([title, spells]) => ({ title, known: Object.keys(spells).filter((id) => wizard.spells.includes(id)) }))
    .filter(({ known }) => known.length > 0);
  if (wizard.spells.length <= ONE_PAGE) return page(chapters.flatMap(({ known }) => known));
  return chapters.map(({ title, known }) => (
    <div key={title} className="chapter">
      <h3>{title}</h3>
      {page(known)}
    </div>
  ));
}

export function CastButton({ wizard, casts }: { wizard: Figure; casts: readonly Move[] }): ReactNode {
  return (
    <Folded
      label="Cast a spell"
      title={`${wizard.name}’s spells: ST ${strengthLeft(wizard)}`}
      className="primary"
      moves={casts}
      wide
    >
      <Pages wizard={wizard} isAsked />
    </Folded>
  );
}

function Rival({ wizard }: { wizard: Figure }): ReactNode {
  return (
    <p>
      <b>{wizard.name}</b> knows{' '}
      {wizard.spells.map((id) => (
        <Fact key={id} className="known" says={`${titleOf(id)}: ST ${costInWords(spellOf(id))}. ${spellOf(id).says}`}>
          {titleOf(id)}
        </Fact>
      ))}
      {wizard.conjures && ' and spells that make beings, real or not.'}
    </p>
  );
}

export function SpellSheet(): ReactNode {
  const { view } = useSeated<View>();
  const wizards = view.figures.filter(({ spells, conjures }) => spells.length > 0 || conjures);
  if (wizards.length === 0) return null;
  const standing = wizards.filter(fights);
  const own = standing.filter(({ home }) => home === view.seat);
  const rivals = standing.filter(({ home }) => home !== view.seat);
  return (
    <Sheet id="spells" label="Spells" picture={icon('spell-book')}>
      {standing.length === 0 && <p>No wizard is on the field.</p>}
      {own.map((wizard) => (
        <section key={wizard.index} aria-label={`${wizard.name}’s spells`}>
          <h2>
            {wizard.name} <small>ST {strengthLeft(wizard)}</small>
          </h2>
          <p className="how-to-read">Touch a spell to read it. Its chance may change as figures move.</p>
          <Pages wizard={wizard} isAsked={wizard === activeIn(view)} />
        </section>
      ))}
      {rivals.map((wizard) => (
        <Rival key={wizard.index} wizard={wizard} />
      ))}
    </Sheet>
  );
}
