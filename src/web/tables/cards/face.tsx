// The front of a playing card. It fills the box that it is given, and shows its rule whole or not at all.

import './face.css';
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { Icon } from '../../parts/icon.tsx';

export interface Face {
  title: string;
  /** Such as its clan, or who may play it. */
  kind: string;
  /** An icon and its colour, for a card without a figure. */
  picture: string;
  tint?: string | undefined;
  /** The addresses of the painted land behind it, and of the figure that stands there. */
  land: string;
  figure?: string | undefined;
  /** A low card shows only a person's head and chest. */
  isPerson?: boolean;
  /** Dark enough for a white picture. */
  colour: string;
  /** Its main number, which still shows when the card is tucked behind another. */
  corner?: ReactNode;
  farCorner?: ReactNode;
  /** A row of symbols under the title. */
  symbols?: ReactNode;
  rule: string;
}

/** What a card leaves out, in this order, until the rest fits. */
const OMISSIONS = ['', 'rule', 'rule title'];

/** It goes by the layout, which a die in flight does not change. */
function overflows(face: HTMLElement): boolean {
  const parts = [...face.children] as HTMLElement[];
  const isTooWide = (part: HTMLElement): boolean =>
    part.matches('.face-rule') && part.scrollWidth > part.clientWidth + 2;
  return parts.some((part) => part.offsetTop + part.offsetHeight > face.clientHeight + 1 || isTooWide(part));
}

function fitContents(face: HTMLElement): void {
  for (const omitted of OMISSIONS) {
    face.dataset.omits = omitted;
    if (!overflows(face)) return;
  }
}

function Front({ face }: { face: Face }): ReactNode {
  const { title, kind, picture, tint, land, figure, isPerson, corner, farCorner, symbols, rule } = face;
  return (
    <>
      <span className="face-art" style={{ '--land': `url(${land})`, '--tint': tint }}>
        {figure ? (
          <span className={isPerson ? 'face-figure person' : 'face-figure'} style={{ '--figure': `url(${figure})` }} />
        ) : (
          <>
            <Icon path={picture} className="rim" />
            <Icon path={picture} />
          </>
        )}
        {corner !== undefined && <b className="face-corner">{corner}</b>}
        {farCorner !== undefined && <b className="face-corner far">{farCorner}</b>}
      </span>
      <b className="face-title" style={{ '--letters': Math.max(...title.split(/[ -]/).map(({ length }) => length)) }}>
        {title}
      </b>
      <span className="face-kind">{kind}</span>
      {symbols && <span className="face-symbols">{symbols}</span>}
      {rule && <span className="face-rule">{rule}</span>}
    </>
  );
}

interface Props {
  face: Face;
  /** Is told whether the card is too small for its rule, whenever its size changes. */
  onFitted?(isRuleOmitted: boolean): void;
  /** A strip along its foot. */
  children?: ReactNode;
}

export function CardFace({ face, onFitted, children }: Props): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  const fit = useEffectEvent(() => {
    if (!ref.current) return;
    fitContents(ref.current);
    onFitted?.(face.rule !== '' && ref.current.dataset.omits !== '');
  });
  const hasFoot = Boolean(children);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => fit());
    if (ref.current) watcher.observe(ref.current);
    fit();
    void document.fonts.ready.then(() => fit());
    return () => watcher.disconnect();
  }, [face.title, face.rule, hasFoot]);
  return (
    <span className="face-box" style={{ '--colour': face.colour }}>
      <span className="face" ref={ref}>
        <Front face={face} />
        {children && <span className="face-foot">{children}</span>}
      </span>
    </span>
  );
}

/** As tall as its text needs. */
export const LargeFace = ({ face }: { face: Face }): ReactNode => (
  <span className="face large" style={{ '--colour': face.colour }}>
    <Front face={face} />
  </span>
);
