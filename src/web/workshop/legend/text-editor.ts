// CodeMirror, set up for a legend.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
} from '@codemirror/autocomplete';
import { defaultKeymap, indentLess, indentMore } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState } from '@codemirror/state';
import { Decoration, drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Findings } from '../../../engine/files/findings.ts';
import { words } from '../../../engine/language/words.ts';
import { range } from '../../../engine/lists.ts';
import { t } from '../../../games/andor/written-legends/messages/index.ts';
import { suggestionsAt, takesASpace } from './completion.ts';
import { spaceNumberAt } from './space-number.ts';

const FROM_OUTSIDE = Annotation.define<true>();

function complete(context: CompletionContext): CompletionResult | null {
  const from = context.matchBefore(/[\p{L}\p{N}-]*/u)?.from ?? context.pos;
  const word = context.state.sliceDoc(from, context.pos);
  // Unasked, it keeps out of the way of numbers and of the dash that begins an item.
  const isWanted = context.explicit || /^\p{L}/u.test(word);
  if (!isWanted) return null;
  return {
    from,
    options: suggestionsAt(context.state.doc.toString(), from, context.pos),
    validFor: /^\p{L}[\p{L}\p{N}-]*$/u,
  };
}

/** The new line stands where this one's entry does, or a step further in after a colon. */
function newLine({ state, dispatch }: EditorView): boolean {
  const { head } = state.selection.main;
  const line = state.sliceDoc(state.doc.lineAt(head).from, head);
  const [, blanks = '', dash = ''] = /^( *)(- )?/.exec(line) ?? [];
  const further = /:( *[>|]-?)? *$/.test(line) ? dash.length + 2 : 0;
  dispatch(
    state.update(state.replaceSelection(`\n${blanks}${' '.repeat(further)}`), {
      scrollIntoView: true,
      userEvent: 'input',
    }),
  );
  return true;
}

/** A line that is wrapped goes on beneath its own words, so that the indentation can still be read. */
const HANGING_INDENT = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    range(1, doc.lines).map((number) => {
      const { text, from } = doc.line(number);
      const depth = text.length - text.trimStart().length + 2;
      return Decoration.line({
        attributes: { style: `padding-left: calc(${depth}ch + 6px); text-indent: -${depth}ch` },
      }).range(from);
    }),
  ),
);

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: '#7d3a0c', fontWeight: '700' },
  { tag: tags.comment, color: '#37652f', fontStyle: 'italic' },
  { tag: [tags.punctuation, tags.separator], color: '#5a452c' },
]);

const LOOK = EditorView.theme({
  '&': { height: '100%', color: '#2a1c10', backgroundColor: '#fffaea', fontSize: 'var(--code-size)' },
  '.cm-gutters': { color: '#5a452c', backgroundColor: '#f1e4c4' },
  '.cm-activeLine': { backgroundColor: '#e9b44c26' },
  // The cursor stays in sight while the map is touched, since that is where a number will go.
  '&:not(.cm-focused) .cm-cursor': { display: 'block' },
  '.cm-tooltip': { maxWidth: 'min(34rem, 92vw)' },
  '.cm-completionDetail': { fontFamily: 'var(--text)', fontStyle: 'normal' },
});

export class TextEditor {
  private readonly view: EditorView;

  constructor(
    host: HTMLElement,
    text: string,
    onChange: (text: string) => void,
    onStep: (direction: 'undo' | 'redo') => void,
  ) {
    // The keys work the page's Undo and Redo, so that there is one history.
    const step = (direction: 'undo' | 'redo') => (): boolean => {
      onStep(direction);
      return true;
    };
    // The page's policy forbids style elements, which CodeMirror needs anywhere but in a shadow root.
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    const extensions = [
      [lineNumbers(), lintGutter(), highlightActiveLine(), drawSelection(), EditorView.lineWrapping, LOOK],
      [yaml(), syntaxHighlighting(COLOURS), bracketMatching(), closeBrackets(), HANGING_INDENT],
      autocompletion({ override: [complete], icons: false }),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'Tab', run: indentMore, shift: indentLess },
      ]),
      keymap.of([
        { key: 'Enter', run: newLine },
        { key: 'Mod-z', run: step('undo'), shift: step('redo') },
        { key: 'Mod-y', run: step('redo') },
        ...defaultKeymap,
      ]),
      EditorView.contentAttributes.of({
        tabindex: '0',
        'aria-label': t('editor-text'),
      }),
      EditorState.phrases.of({ Completions: t('editor-completions') }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((one) => one.annotation(FROM_OUTSIDE))) onChange(state.doc.toString());
      }),
    ];
    this.view = new EditorView({ doc: text, extensions, parent: root, root });
  }

  /** Only what differs is replaced, so that the cursor and the scrolling stay. */
  show(text: string, { faults, warnings }: Findings): void {
    const { view } = this;
    const old = view.state.doc.toString();
    let [from, same] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (from < shorter && old[from] === text[from]) from++;
    while (from + same < shorter && old.at(-1 - same) === text.at(-1 - same)) same++;
    const changes = { from, to: old.length - same, insert: text.slice(from, text.length - same) };
    if (old !== text) view.dispatch({ changes, annotations: FROM_OUTSIDE.of(true) });
    const diagnostics = [...faults, ...warnings].map(({ line, message }, place) => ({
      ...this.wordsOn(line),
      message: words(message),
      severity: place < faults.length ? ('error' as const) : ('warning' as const),
    }));
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  private wordsOn(line = 1): { from: number; to: number } {
    const { doc } = this.view.state;
    const { text, to } = doc.line(Math.min(line, doc.lines));
    return { from: to - text.trimStart().length, to };
  }

  goToLine(line: number): void {
    this.view.dispatch({ selection: { anchor: this.wordsOn(line).to }, scrollIntoView: true });
    this.view.focus();
  }

  /** False where the cursor is at no field that takes a space. */
  putSpace(space: number): boolean {
    const { view } = this;
    const { from, to } = view.state.selection.main;
    const text = view.state.doc.toString();
    const changes = spaceNumberAt(text, from, to, space);
    const lead = changes.insert.replace(`${space}`, '');
    if (!takesASpace(text.slice(0, changes.from) + lead, text.slice(changes.to))) return false;
    view.dispatch({ changes, selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true });
    // On a touch screen, the keyboard would come up over the map.
    if (matchMedia('(pointer: fine)').matches) view.focus();
    return true;
  }

  close(): void {
    this.view.destroy();
  }
}
