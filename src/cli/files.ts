import { closeSync, existsSync, fstatSync, openSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { messageOf, Refusal } from '../engine/errors.ts';
import { checkSize, type SizeLimit } from '../engine/files/size-limits.ts';
import { decodeText, EncodingFault } from '../engine/text.ts';
import { t } from './messages/index.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

/** Runs a file operation, and puts its failure in plain words. */
export function onDisk<Result>(verb: string, path: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'bad-file',
      `Cannot ${verb} ${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}.`,
    );
  }
}

/** Stops reading at the limit, also where a pipe gives no size beforehand. */
const readLimited = (path: string, limit: SizeLimit): Uint8Array =>
  onDisk('read', path, () => {
    const file = openSync(path, 'r');
    try {
      checkSize(limit, fstatSync(file).size);
      const bytes = Buffer.allocUnsafe(limit.maxBytes + 1);
      let size = 0;
      for (let read = -1; read !== 0; size += read) {
        checkSize(limit, size);
        read = readSync(file, bytes, size, bytes.length - size, null);
      }
      return bytes.subarray(0, size);
    } finally {
      closeSync(file);
    }
  });

/** A fault in the encoding is refused with `name` in front, unless the caller names the file itself. */
export function readText(path: string, limit: SizeLimit, encoding: string | undefined, name = `${path}: `): string {
  try {
    return decodeText(readLimited(path, limit), encoding);
  } catch (error) {
    if (!(error instanceof EncodingFault)) throw error;
    throw new Refusal('bad-file', `${name}${error.message} ${t('name-the-encoding')}`);
  }
}

/** The file is either the old one or the whole new one, whenever the program stops. */
export function writeWhole(path: string, text: string): void {
  onDisk('write', path, () => {
    const draft = `${path}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, text);
      renameSync(draft, path);
    } catch (error) {
      if (existsSync(draft)) rmSync(draft);
      throw error;
    }
  });
}
