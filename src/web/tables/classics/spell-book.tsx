// A wizard's spells, each with its cost, its reach and its chance on every target.

import { type ReactNode, useState } from 'react';
import type { Move } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language/message.ts';
import { words } from '../../../engine/language/words.ts';
import { best, keysOf } from '../../../engine/lists.ts';
import { asPercent, lines } from '../../../engine/phrases.ts';
import { activeIn } from '../../../games/classics/combat/odds.ts';
import type { Odds } from '../../../games/classics/context.ts';
import { type Figure, fights, type SpellId, strengthLeft } from '../../../games/classics/figure.ts';
import { formInWords } from '../../../games/classics/magic/book/beings.ts';
import { CHAPTERS, spellOf } from '../../../games/classics/magic/book/index.ts';
import { answered, castingOf, castsOf, choicesFrom, questionFor } from '../../../games/classics/magic/choices.ts';
import { oddsOfSpell } from '../../../games/classics/magic/odds.ts';
import { say, t } from '../../../games/classics/messages/index.ts';
import { parseCast, parseMove } from '../../../games/classics/notation.ts';
import { contextOf } from '../../../games/classics/scenarios/index.ts';
import type { CastingChoices } from '../../../games/classics/state.ts';
import { findFigure } from '../../../games/classics/state.ts';
import type { View } from '../../../games/classics/view.ts';
import { formName, nameOf, spellName } from '../../../games/classics/words/names.ts';
import {
  costInWords,
  reachInWords,
  spellInWords,
  unusualSideOf,
  variantName,
  whyNotCast,
} from '../../../games/classics/words/spells.ts';
import { oddsInWords } from '../../../games/classics/words/sums.ts';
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
function oddsOfCast(view: View, wizard: Figure, move: Move): Odds & { isTheMost: boolean } {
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
  if (known.length === 0) return t('chance-at-most', { chance: Math.max(...odds.map(({ chance }) => chance)) });
  const [least, most] = [Math.round(100 * Math.min(...known)), Math.max(...known)];
  return least === Math.round(100 * most) ? words(asPercent(most)) : t('chances', { least, most });
}

/** What a button says of where the spell goes, or of what it makes. */
function aimInWords(view: View, choices: CastingChoices): Phrase {
  const spell = spellOf(choices.spell);
  const [target, { usual }] = [findFigure(view, choices.target), spell];
  if (spell.makes && choices.form) return formName(choices.form);
  if (choices.isUnusual) return say(`aim-at-${unusualSideOf(spell)}`);
  if (!target) return say(spell.target.hex ? 'aim-at-hex' : usual ? 'aim-otherwise' : 'aim-plain');
  const figure = nameOf(view, target);
  if (!usual) return figure;
  const { st, form } = usual;
  return form
    ? say('aim-with-bonus', { figure, st, variant: variantName(choices.spell, form) })
    : say('aim-with-st', { figure, st });
}

function Aimed({ wizard, move, isLive }: { wizard: Figure; move: Move; isLive: boolean }): ReactNode {
  const { view } = useSeated<View>();
  const choices = choicesFrom(view, parseCast(move));
  const odds = oddsOfCast(view, wizard, move);
  const { chance, isTheMost } = odds;
  const form = spellOf(choices.spell).makes && choices.form;
  const aim = aimInWords(view, choices);
  const shown = (
    <>
      {words(aim)} <b>{isTheMost ? t('chance-up-to', { chance }) : words(asPercent(chance))}</b>
    </>
  );
  const details = lines(oddsInWords(view, odds), form && formInWords(form));
  return isLive ? (
    <MoveButton
      move={move}
      explain={words(details)}
      label={t('aim-in-full', { spell: spellName(choices.spell), aim, chance })}
    >
      {shown}
    </MoveButton>
  ) : (
    <Fact says={t('aim-with-chance', { aim, chance, details })}>{shown}</Fact>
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
          <b>{words(spellName(id))}</b>
          <small>
            {t('st-is', { st: costInWords(spell) })} · {whyNot ? <i>{words(whyNot)}</i> : words(reachInWords(spell))}
          </small>
        </span>
        <b>{chancesInWords(view, wizard, casts)}</b>
      </Button>
      {isOpen && (
        <div className="entry" ref={bringIntoView}>
          <p>{words(spell.says)}</p>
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
  const chapters = keysOf(CHAPTERS)
    .map((chapter) => ({ chapter, known: Object.keys(CHAPTERS[chapter]).filter((id) => wizard.spells.includes(id)) }))
    .filter(({ known }) => known.length > 0);
  if (wizard.spells.length <= ONE_PAGE) return page(chapters.flatMap(({ known }) => known));
  return chapters.map(({ chapter, known }) => (
    <div key={chapter} className="chapter">
      <h3>{t(`chapter-${chapter}`)}</h3>
      {page(known)}
    </div>
  ));
}

export function CastButton({ wizard, casts }: { wizard: Figure; casts: readonly Move[] }): ReactNode {
  const { view } = useSeated<View>();
  return (
    <Folded
      label={t('folded-cast')}
      title={t('book-with-st', { figure: nameOf(view, wizard), st: strengthLeft(wizard) })}
      className="primary"
      moves={casts}
      wide
    >
      <Pages wizard={wizard} isAsked />
    </Folded>
  );
}

function Rival({ wizard }: { wizard: Figure }): ReactNode {
  const { view } = useSeated<View>();
  const known = wizard.spells.map((id) => (
    <Fact key={id} className="known" says={t('known-spell', spellInWords(id))}>
      {words(spellName(id))}
    </Fact>
  ));
  const figure = nameOf(view, wizard);
  if (known.length === 0) return <p>{t('rival-knows-only-beings', { figure })}</p>;
  return (
    <p>
      {t('rival-knows', { figure, count: known.length, conjures: wizard.conjures === true })} {known}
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
    <Sheet id="spells" label={t('sheet-spells')} picture={icon('spell-book')}>
      {standing.length === 0 && <p>{t('no-wizard')}</p>}
      {own.map((wizard) => (
        <section key={wizard.index} aria-label={t('book-of', { figure: nameOf(view, wizard) })}>
          <h2>
            {words(nameOf(view, wizard))} <small>{t('st-is', { st: strengthLeft(wizard) })}</small>
          </h2>
          <p className="how-to-read">{t('how-to-read')}</p>
          <Pages wizard={wizard} isAsked={wizard === activeIn(view)} />
        </section>
      ))}
      {rivals.map((wizard) => (
        <Rival key={wizard.index} wizard={wizard} />
      ))}
    </Sheet>
  );
}
