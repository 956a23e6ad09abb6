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

interface Props {
  game: Game;
  file: FileOption;
  content: unknown;
  /** The name of the content that it begins with. */
  firstName: string | undefined;
  refusal: string;
  onChange(content: unknown): void;
  onRefusal(refusal: string): void;
}

export function OwnFile({ game, file, content, firstName, refusal, onChange, onRefusal }: Props): ReactNode {
  const works = useLoaded(listWorks)?.filter((work) => work.game === game.id) ?? [];
  const [name, setName] = useState(firstName);
  const [warning, setWarning] = useState('');

  async function take(named: string, read: () => unknown): Promise<void> {
    setName(named);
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
    const read = file.read(new Uint8Array(await picked.arrayBuffer()), setWarning);
    void keepContent(game, withoutExtension(picked.name), read);
    return read;
  }
  function takeWork(id: string): void {
    const work = works.find((one) => one.id === id);
    if (work) void take(work.name, () => contentOf(game, work.draft));
  }
  const inUse = name || (content !== undefined && titleOf(content ?? {})) || `this ${file.title}`;

  return (
    <>
      {content !== undefined && !refusal && (
        <p className="file-name">
          Your own {file.title}: <b>{String(inUse)}</b>
        </p>
      )}
      <p className="row own-file">
        {(content !== undefined || refusal) && (
          <button type="button" className="file-name" onClick={() => take('', () => undefined)}>
            Remove {String(inUse)}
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
          onPick={(picked) => take(picked.name, () => readFile(picked))}
        />
        <a className="button" href={href('workshop')}>
          Make one in the workshop
        </a>
      </p>
      <Alert>{refusal || warning}</Alert>
    </>
  );
}
