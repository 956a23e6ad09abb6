// Choosing one's own scenario or card list: a file, or a work of the workshop. A file that is picked becomes one.
import { type ReactNode, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { FileOption, Game } from '../../engine/game.ts';
import { checkSize } from '../../engine/options.ts';
import { FilePicker } from '../parts/fields.tsx';
import { useLoaded } from '../parts/loading.ts';
import { Alert } from '../parts/page.tsx';
import { href } from '../route.ts';
import { contentOf, keepContent, listWorks, titleOf, withoutExtension } from '../workshop/works.ts';

export interface Source {
  name?: string | undefined;
  /** The id of the work in the workshop. */
  work?: string | undefined;
}

export const nameInUse = ({ title }: FileOption, { name }: Source, content: unknown): string =>
  name || String(titleOf(content ?? {}) ?? `your own ${title}`);

interface Props {
  game: Game;
  file: FileOption;
  content: unknown;
  source: Source;
  onSource(source: Source): void;
  refusal: string;
  onChange(content: unknown): void;
  onRefusal(refusal: string): void;
}

export function OwnFile({ game, file, content, source, onSource, refusal, onChange, onRefusal }: Props): ReactNode {
  const works = useLoaded(listWorks)?.filter((work) => work.game === game.id) ?? [];
  const [warning, setWarning] = useState('');

  async function take(from: Source, read: () => unknown): Promise<void> {
    onSource(from);
    setWarning('');
    try {
      onChange(await read());
      onRefusal('');
    } catch (error) {
      onRefusal(messageOf(error));
    }
  }
  async function readFile(picked: File): Promise<unknown> {
    checkSize(file, picked.size);
    const bytes = new Uint8Array(await picked.arrayBuffer());
    const read = file.read(bytes, (found) => setWarning((earlier) => earlier || found));
    void keepContent(game, withoutExtension(picked.name), read, bytes);
    return read;
  }
  function takeWork(id: string): void {
    const work = works.find((one) => one.id === id);
    if (work) void take({ name: work.name, work: id }, () => contentOf(game, work.draft));
  }

  return (
    <>
      <p className="row own-file">
        {(content !== undefined || refusal) && (
          <button type="button" className="file-name" onClick={() => take({}, () => undefined)}>
            Remove {nameInUse(file, source, content)}
          </button>
        )}
        {works.length > 0 && (
          <select aria-label="From your workshop" value="" onChange={({ target }) => takeWork(target.value)}>
            <option value="">From your workshop…</option>
            {works.map((work) => (
              <option key={work.id} value={work.id}>
                {work.name || 'Untitled'}
              </option>
            ))}
          </select>
        )}
        <FilePicker
          label={`Use your own ${file.title}`}
          accept={file.extensions.join(',')}
          onPick={(picked) => take({ name: picked.name }, () => readFile(picked))}
        />
        <a className="button" href={href('workshop')}>
          Make one in the workshop
        </a>
      </p>
      <Alert>{refusal || warning}</Alert>
    </>
  );
}
