// The space that has been touched: what is there, the way to it, and who else could go.

import type { ReactNode } from 'react';
import { sure } from '../../../../../engine/errors.ts';
import { words } from '../../../../../engine/language/words.ts';
import { listOf, sentences } from '../../../../../engine/phrases.ts';
import { CASTLE } from '../../../../../games/andor/base/board/graph.ts';
import type { Journey } from '../../../../../games/andor/base/board/journeys.ts';
import { MERCHANTS } from '../../../../../games/andor/base/board/spaces.ts';
import { USUAL_PRICE } from '../../../../../games/andor/base/items/item-rules.ts';
import { say, t } from '../../../../../games/andor/base/messages/index.ts';
import { Button } from '../../../../parts/button.tsx';
import { Dialog } from '../../../../parts/dialog.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { MoveButton, ShortcutButton } from '../../../moves.tsx';
import { useSeated } from '../../../table.ts';
import { contextFor, type View } from '../legend.ts';
import { Send } from '../plan/wishes.tsx';
import { useLegendTheme } from '../theme.ts';
import { type Content, contentsOf, spaceTitle } from './contents.ts';
import { lessonWalkIn } from './lesson-walk.ts';

type Account = Pick<Content, 'key' | 'name' | 'says' | 'picture'>;

const MERCHANT: Account = {
  key: 'merchant',
  name: say('merchant'),
  says: () => say('about-merchant', { price: USUAL_PRICE }),
  picture: icon('shop'),
};

const shieldsOf = ({ shields }: View): Account => ({
  key: 'shields',
  name: say('castle-shields'),
  says: () => say('about-shields', { shields }),
  picture: icon('round-shield'),
});

function Way({ journey: { way, hours, today, overtime, avoided, dangers } }: { journey: Journey }): ReactNode {
  if (way.length === 0) return <span className="journey">{t('journey-none')}</span>;
  const [reached, danger] = [today.at(-1), dangers[0]];
  const course = sentences(
    way.length > 1 ? say('journey-by-way-of', { hours, way: way.slice(0, -1) }) : say('journey', { hours }),
    today.length < way.length &&
      (reached === undefined ? say('journey-not-today') : say('journey-today', { space: reached })),
    avoided.length > 0 && say('journey-goes-round', { spaces: avoided }),
  );
  return (
    <span className="journey">
      {words(course)}
      {overtime > 0 && <b> {t('journey-overtime', { price: overtime })}</b>}
      {danger && <b> {t('journey-danger', { danger })}</b>}
    </span>
  );
}

/** A longer account of a space would take the map's room, so the dock then only names what is there. */
const LONGEST_ACCOUNT = 90;

interface ContentsProps {
  title: string;
  contents: Account[];
  journey: Journey | undefined;
}

function Contents({ title, contents, journey }: ContentsProps): ReactNode {
  const account = words(sentences(...contents.flatMap(({ name, says }) => [say('lead-in', { title: name }), says()])));
  const isShort = account.length <= LONGEST_ACCOUNT;
  const names = say('lead-in', {
    title: listOf(
      contents.map(({ name }) => name),
      'commas',
    ),
  });
  const inFull = (close: () => void): ReactNode => (
    <Dialog title={title} onClose={close}>
      {contents.length === 0 && <p>{t('nothing-here')}</p>}
      {contents.map(({ key, name, says, picture }) => (
        <p key={key}>
          <Icon path={picture} /> <b>{t('lead-in', { title: name })}</b> {words(says())}
        </p>
      ))}
    </Dialog>
  );
  return (
    <Button className="quiet contents" aria-haspopup="dialog" opens={inFull}>
      <span>
        <b>{t('lead-in', { title })}</b> {isShort ? account || t('nothing-here') : words(names)}{' '}
        {!isShort && <u>{t('space-details')}</u>}
      </span>
      {journey && <Way journey={journey} />}
    </Button>
  );
}

interface Props {
  space: number;
  /** While a hero of this device may set out. */
  journey: Journey | undefined;
  onClose(): void;
}

export function SpacePanel({ space, journey, onClose }: Props): ReactNode {
  const seated = useSeated<View>();
  const { game, view, moves, party, isScripted } = seated;
  const taught = lessonWalkIn(seated);
  const contents = contentsOf(contextFor(game, view), space, useLegendTheme().figure);
  const today = isScripted ? [] : (journey?.today ?? []);
  const orders = [...today.map((step) => `go:${step}`), 'stop'].map((move) => ({ move }));
  const stride = journey && moves.find((move) => move.startsWith('stride:'));
  return (
    <>
      <section className="row space-panel" aria-label={t('chosen-space')}>
        <Contents
          title={words(spaceTitle(space))}
          contents={[
            ...contents,
            ...(MERCHANTS.includes(space) ? [MERCHANT] : []),
            ...(space === CASTLE ? [shieldsOf(view)] : []),
          ]}
          journey={journey}
        />
        <Button className="quiet" aria-label={t('close-space')} onClick={onClose}>
          ✕
        </Button>
      </section>
      {today.length > 0 && (
        <ShortcutButton className="primary" shortcut={{ says: t('move-go', { place: sure(today.at(-1)) }), orders }} />
      )}
      {taught?.way.at(-1) === space && (
        <MoveButton move={taught.move} className="primary">
          {t('move-go', { place: space })}
        </MoveButton>
      )}
      {!taught && <MoveButton move={`go:${space}`}>{t('step-here')}</MoveButton>}
      {stride && <MoveButton move={stride} />}
      <MoveButton move={`raven:${space}`} seat="tracker" />
      {party && <Send party={party} space={space} onSent={onClose} />}
    </>
  );
}
