import { quote, Refusal } from './errors.ts';
import { say } from './messages/index.ts';

export class EncodingFault extends Refusal {
  constructor(encoding: string) {
    super('bad-file', say('not-text', { encoding: encoding.toUpperCase() }));
  }
}

/** With any line ends, and any BOM in front. */
export const plainLines = (text: string): string =>
  text.replace(/^\uFEFF+/, '').replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new Refusal('wrong-use', say('unknown-encoding', { encoding: quote(encoding) }));
  }
}

/** The text of a file. Its encoding is never guessed, since a wrong guess changes names in silence. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  const decoder = decoderFor(encoding);
  if (String.fromCharCode(...bytes.subarray(0, 3)) === 'PK\u0003') throw new Refusal('bad-file', say('packed-file'));
  try {
    // Without `stream`, Node 20 reads windows-1252 as Latin-1.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    // No text holds a NUL, but a picture does, and so does UTF-16 when it is read byte by byte.
    if (!text.includes('\0')) return plainLines(text);
  } catch {}
  throw new EncodingFault(decoder.encoding);
}

/** A name with case, spaces and dashes taken out, so that `Two-Handed Sword` finds `two-handed-sword`. */
export const looseName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-‐-―]+/g, '');

/** A name as moves write it: `Fire Trap` is `fire-trap`. */
export const slugOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');

/** Like `slugOf`, but keeps combining marks, which tell words apart in scripts such as Devanagari. */
export const slugWithMarks = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');

/** Text on one line, without control codes. Stored names are held to this. */
export const oneLine = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();

/** These change the direction of all following text, even beyond the end of a name. */
const DIRECTION_CODES = /[\u202a-\u202e\u2066-\u2069]/g;

export const withoutDirectionCodes = (text: string): string => text.replace(DIRECTION_CODES, '');

/** Somebody's text on one line, with no codes that could steer a terminal or a spreadsheet. */
export const plainText = (text: string): string => oneLine(withoutDirectionCodes(text));

/** A story: as `oneLine`, but it keeps its line breaks, with at most one empty line between paragraphs. */
export const withLineBreaks = (text: string): string =>
  text
    .split('\n')
    .map(oneLine)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
