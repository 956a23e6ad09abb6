import type { ReactNode } from 'react';
import { sure } from '../../../engine/errors.ts';
import { total } from '../../../engine/lists.ts';
import { adjDx } from '../../../games/classics/combat/dexterity.ts';
import { MOST_SIDES } from '../../../games/classics/file/format.ts';
import { BEGINNER } from '../../../games/classics/magic/wizard-limits.ts';
import { Button } from '../../parts/button.tsx';
import { Icon } from '../../parts/icon.tsx';
import { LOOKS } from '../../tables/classics/looks.ts';
import { addFigure, type Editing, entryOf, freshName, removeFigure, renameSide, type Who } from './edits.ts';
import { FigureForm, pointsOf } from './figure-form.tsx';
import { Act, NameBox, Remove } from './inputs.tsx';
import { t } from './messages/index.ts';
import type { Scene } from './scene.ts';

/** What a beginning fighter has in ST and DX together. */
const FIGHTER_POINTS = 24;

interface Props extends Editing {
  scene: Scene;
  chosen: Who | undefined;
  onChoose(who: Who | undefined): void;
}

function Side({ side, ...props }: Props & { side: string }): ReactNode {
  const { scenario, edit, scene, chosen, onChoose } = props;
  const { state, whos } = scene;
  const figures = state.figures.filter(({ home }) => home === side);
  const open = chosen?.side === side ? figures[chosen.place] : undefined;
  function add(like?: Who): void {
    edit((draft) => void addFigure(draft, side, entryOf(draft, like)));
    onChoose({ side, place: figures.length });
  }
  function remove(who: Who): void {
    edit((draft) => removeFigure(draft, who));
    onChoose(undefined);
  }
  return (
    <section className={`column group side-${state.sides.indexOf(side)}`} aria-label={t('the-side', { side })}>
      <div className="boxes">
        <NameBox
          label={t('side-with-points', { points: total(figures, pointsOf) })}
          value={side}
          taken={state.sides}
          onChange={(name) => edit((draft) => renameSide(draft, side, name))}
        />
        {state.sides.length > 2 && <Remove name={side} onClick={() => edit((draft) => renameSide(draft, side))} />}
      </div>
      <div className="row">
        {figures.map((figure) => (
          <Button
            key={figure.index}
            aria-pressed={figure === open}
            onClick={() => onChoose(figure === open ? undefined : whos[figure.index])}
          >
            <Icon path={LOOKS[figure.look] ?? ''} /> {figure.name}{' '}
            <span className="brief">{t('figure-in-brief', { st: figure.st, adjDx: adjDx(state, figure) })}</span>
          </Button>
        ))}
        <Act label={t('add-figure')} inFull={t('add-figure-to', { side })} onClick={() => add()} />
      </div>
      {open && (
        <>
          <FigureForm {...{ scenario, edit, state }} who={sure(chosen)} figure={open} />
          <div className="row">
            <Act label={t('copy')} inFull={t('copy-named', { name: open.name })} onClick={() => add(chosen)} />
            <Remove name={open.name} onClick={() => remove(sure(chosen))} />
          </div>
        </>
      )}
    </section>
  );
}

export function FiguresTab(props: Props): ReactNode {
  const { sides } = props.scene.state;
  function addSide(): void {
    const side = freshName(t('new-side'), sides);
    props.edit((draft) => {
      draft.sides[side] = [];
      addFigure(draft, side);
    });
  }
  return (
    <>
      {[...sides.entries()].map(([place, side]) => (
        <Side key={place} side={side} {...props} />
      ))}
      {sides.length < MOST_SIDES && <Act label={t('add-side')} onClick={addSide} />}
      <small>{t('about-points', { fighter: FIGHTER_POINTS, wizard: BEGINNER.points })}</small>
    </>
  );
}
