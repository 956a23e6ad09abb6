// Picks a text file. One that is not UTF-8 is shown in each encoding that fits, and its owner says which is right.

import { type ChangeEvent, type ReactNode, useState } from 'react';
import { messageOf } from '../../../engine/errors.ts';
import { checkSize, type SizeLimit } from '../../../engine/files/size-limits.ts';
import { decodeText, EncodingFault } from '../../../engine/text.ts';
import { t } from '../../messages/index.ts';
import { Button } from '../button.tsx';
import { Dialog } from '../dialog.tsx';

export interface TextFile {
  name: string;
  text: string;
}

const ENCODINGS = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'utf-16le',
  'utf-16be',
  'macintosh',
  'windows-1253',
  'windows-1254',
  'windows-1257',
  'windows-1255',
  'windows-1256',
  'windows-874',
  'shift_jis',
  'gb18030',
  'big5',
  'euc-kr',
] as const;

/** The first words that differ between encodings, or else the file's beginning. */
function sampleOf(text: string): string {
  const words = text.slice(0, 100_000).split(/[\s,;:"|{}[\]]+/);
  const telling = [...new Set(words.filter((word) => /[^ -~]/.test(word)))];
  return (telling.length > 0 ? telling : words).slice(0, 8).join(' ').slice(0, 60);
}

/** Control codes show that the bytes are no text in this encoding, and so does a file without any line break or separator. */
const looksLikeText = (text: string): boolean => !/[^\P{Cc}\t\n]/u.test(text) && /[\n:,;]/.test(text);

interface Reading {
  encoding: (typeof ENCODINGS)[number];
  text: string;
}

function readingsOf(bytes: Uint8Array): Reading[] {
  return ENCODINGS.flatMap((encoding) => {
    try {
      const text = decodeText(bytes, encoding);
      return looksLikeText(text) ? { encoding, text } : [];
    } catch {
      return [];
    }
  });
}

interface Props {
  label: string;
  accept: string;
  limit: SizeLimit;
  onPick(file: TextFile): void;
  onRefusal(message: string, name: string): void;
}

export function TextPicker({ label, accept, limit, onPick, onRefusal }: Props): ReactNode {
  const [asked, setAsked] = useState<{ name: string; readings: Reading[] }>();

  async function textOf(file: File): Promise<string | undefined> {
    checkSize(limit, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      return decodeText(bytes);
    } catch (error) {
      if (!(error instanceof EncodingFault)) throw error;
      const readings = readingsOf(bytes);
      if (readings.length === 0) throw new Error(t('not-a-text-file', { file: limit.title }));
      setAsked({ name: file.name, readings });
      return undefined;
    }
  }
  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? [];
    if (!file) return;
    textOf(file).then(
      (text) => text !== undefined && onPick({ name: file.name, text }),
      (error) => onRefusal(messageOf(error), file.name),
    );
    target.value = '';
  }
  function choose(file: TextFile): void {
    setAsked(undefined);
    onPick(file);
  }

  return (
    <>
      <label className="button picker">
        {label}
        <input type="file" accept={accept} onChange={pick} />
      </label>
      {asked && (
        <Dialog title={t('which-encoding')} onClose={() => setAsked(undefined)}>
          <p>{t('not-utf-8', { name: asked.name })}</p>
          <div className="column encodings">
            {asked.readings.map(({ encoding, text }) => (
              <Button key={encoding} className="stacked" onClick={() => choose({ name: asked.name, text })}>
                <bdi>{sampleOf(text)}</bdi>
                <small>{t('encoding', { encoding })}</small>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
