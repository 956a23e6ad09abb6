/** The text of a file as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with any line ends. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes)
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}

// Node 20 reads windows-1252 as Latin-1, which has control codes in place of these.
const WINDOWS_SIGNS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (code) => WINDOWS_SIGNS.charAt(code.charCodeAt(0) - 0x80));
  }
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

/** As `slugOf`, but with the marks, which in scripts such as Devanagari tell words apart. */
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

/** These turn the direction of all the text that follows, beyond the end of a name. */
const DIRECTION_CODES = /[\u202a-\u202e\u2066-\u2069]/g;

export const withoutDirectionCodes = (text: string): string => text.replace(DIRECTION_CODES, '');

/** Somebody's text on one line, with no codes that could steer a terminal or a spreadsheet. */
export const plainText = (text: string): string => oneLine(withoutDirectionCodes(text));
