/** How the catalogues in use are read. */
export interface Language {
  /** For plurals, lists, numbers and times. */
  locale: string;
  /** Changes all text of the catalogues, but none of the arguments. */
  transform(text: string): string;
}

export const ENGLISH: Language = { locale: 'en-GB', transform: (text) => text };

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúʋŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚƲŴẊÝŽ';

/**
 * English with no plain letter left, so that a text that comes from no catalogue stands out. Its lists and dates are
 * Greek, for the same reason.
 */
export const PSEUDO_LANGUAGE: Language = {
  locale: 'el',
  transform: (text) => text.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter))),
};
