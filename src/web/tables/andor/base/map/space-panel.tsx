// The space that has been touched: what is there, the way to it, and who else could go.
import type { ReactNode } from 'react';
import { count, listed } from '../../../../../engine/words.ts';
import { PLACES } from '../../../../../games/andor/base/board/graph.ts';
import type { Journey } from '../../../../../games/andor/base/board/journeys.ts';
import { MERCHANTS } from '../../../../../games/andor/base/board/spaces.ts';
import { Button } from '../../../../parts/button.tsx';
import { Dialog } from '../../../../parts/dialog.tsx';
import { Icon } from '../../../../parts/icon.tsx';
import { MoveButton, ShortcutButton } from '../../../moves.tsx';
import { useSeated } from '../../../table.ts';
import { contextFor, type View } from '../legend.ts';
import { Send } from '../plan/wishes.tsx';
import { useLegendTheme } from '../theme.ts';
import { type Content, contentsOf } from './contents.ts';

const MERCHANT = {
  key: 'merchant',
  name: 'Merchant',
  says: 'Strength and articles for 2 gold.',
  picture: icon('shop'),
};

function Way({ journey: { way, hours, today, overtime, avoided, dangers } }: { journey: Journey }): ReactNode {
  if (way.length === 0) return <p>No way leads there now.</p>;
  return (
    <p className="journey">
      {count(hours, 'hour')}
      {way.length > 1 && `, by way of ${way.slice(0, -1).join(', ')}`}.
      {today.length < way.length && ` Today reaches ${today.at(-1) ?? 'no further'}.`}
      {avoided.length > 0 && ` It goes round the danger on ${listed(avoided.map(String))}.`}
      {overtime > 0 && <b> Overtime costs {overtime} willpower.</b>}
      {dangers.length > 0 && <b> Danger! {dangers[0]}</b>}
    </p>
  );
}

function Contents({ title, contents }: { title: string; contents: Pick<Content, keyof typeof MERCHANT>[] }): ReactNode {
  const summary = contents.map(({ name, says }) => `${name}. ${says}`).join(' ');
  const inFull = (close: () => void): ReactNode => (
    <Dialog title={title} onClose={close}>
      {contents.length === 0 && <p>Nothing is here.</p>}
      {contents.map(({ key, name, says, picture }) => (
        <p key={key}>
          <Icon path={picture} /> <b>{name}.</b> {says}
        </p>
      ))}
    </Dialog>
  );
  return (
    <Button className="quiet contents" aria-haspopup="dialog" opens={inFull}>
      <span>
        <b>{title}.</b> {summary || 'Nothing is here.'}
      </span>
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
  const { game, view, moves, party, isScripted } = useSeated<View>();
  const contents = contentsOf(contextFor(game, view), space, useLegendTheme().figure);
  const today = isScripted ? [] : (journey?.today ?? []);
  const orders = [...today.map((step) => `go:${step}`), 'stop'].map((move) => ({ move }));
  const stride = journey && moves.find((move) => move.startsWith('stride:'));
  return (
    <>
      <section className="row space-panel" aria-label="The chosen space">
        <Contents
          title={`${PLACES[space] ?? 'Space'} ${space}`}
          contents={MERCHANTS.includes(space) ? [...contents, MERCHANT] : contents}
        />
        <Button className="quiet" aria-label="Close the space" onClick={onClose}>
          ✕
        </Button>
      </section>
      {journey && <Way journey={journey} />}
      {today.length > 0 && <ShortcutButton className="primary" shortcut={{ says: `Go to ${today.at(-1)}`, orders }} />}
      <MoveButton move={`go:${space}`}>Step here, and go on</MoveButton>
      {stride && <MoveButton move={stride} />}
      <MoveButton move={`raven:${space}`} seat="tracker" />
      {party && <Send party={party} space={space} onSent={onClose} />}
    </>
  );
}
