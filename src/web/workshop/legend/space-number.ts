// How the number of a touched space goes into the text.

interface Insertion {
  from: number;
  to: number;
  insert: string;
}

/** It takes the place of a selection or of the number at the cursor. At the end of a list in brackets, it is added. */
export function spaceNumberAt(text: string, from: number, to: number, space: number): Insertion {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  if (from < to) return { from, to, insert: `${space}` };
  if (/\[[\d, ]*\d$/.test(before) && /^ *(\]|$)/m.exec(after)?.index === 0) return { from, to, insert: `, ${space}` };
  const [digitsBefore = '', digitsAfter = ''] = [/\d{1,2}$/.exec(before.slice(-2))?.[0], /^\d+/.exec(after)?.[0]];
  const gap = /[:,-]$/.test(before) ? ' ' : '';
  return { from: from - digitsBefore.length, to: to + digitsAfter.length, insert: `${gap}${space}` };
}
