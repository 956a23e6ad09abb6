// A legend's text beside its map.
import './legend.css';
import {
  type ReactNode,
  type Ref,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { sure } from '../../../engine/errors.ts';
import type { Finding } from '../../../engine/files/findings.ts';
import type { LegendFile } from '../../../games/andor/written-legends/file/format.ts';
import type { Validation } from '../validation.ts';
import { LetterMap } from './letter-map.tsx';
import { TextEditor } from './text-editor.ts';

/** In milliseconds. Changes that follow one another sooner are taken back together. */
const PAUSE = 1000;

interface Props {
  ref: Ref<{ show(finding: Finding): void }>;
  text: string;
  validation: Validation;
  onChange(text: string, goesOn: boolean): void;
  onStep(direction: 'undo' | 'redo'): void;
}

export default function LegendEditor({ ref, text, validation, onChange, onStep }: Props): ReactNode {
  const { content } = validation;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<TextEditor>(null);
  const changedAt = useRef(-Infinity);
  const [lastSound, setLastSound] = useState(content);
  if (content && content !== lastSound) setLastSound(content);

  const typed = useEffectEvent((next: string) => {
    onChange(next, Date.now() - changedAt.current < PAUSE);
    changedAt.current = Date.now();
  });
  const stepped = useEffectEvent(onStep);
  useLayoutEffect(() => {
    const opened = new TextEditor(
      sure(host.current),
      text,
      (next) => typed(next),
      (direction) => stepped(direction),
    );
    editor.current = opened;
    return () => opened.close();
  }, []);
  useLayoutEffect(() => editor.current?.show(text, validation), [text, validation]);
  useImperativeHandle(ref, () => ({ show: ({ line = 1 }) => editor.current?.goToLine(line) }), []);

  const putSpace = (space: number): boolean => editor.current?.putSpace(space) ?? false;
  return (
    <main className="legend-editor">
      <div className="legend-text" ref={host} data-repeats />
      <LetterMap legend={lastSound as LegendFile | undefined} onTouch={putSpace} />
    </main>
  );
}
