// The values and functions that catalogues can use. `docs/messages.md` describes them for translators.
import { type FluentFunction, FluentNumber, FluentType, type FluentValue } from '@fluent/bundle';
import { getOrMake } from '../cache.ts';

/** A message as an argument. Given a form, it says the attribute of that name, if it has one. */
export class Name extends FluentType<(form?: string) => string> {
  override toString(): string {
    return this.value();
  }
}

export class List extends FluentType<FluentValue[]> {
  constructor(
    items: FluentValue[],
    private readonly locale: string,
  ) {
    super(items);
  }

  override toString(): string {
    return this.joined('and');
  }

  joined(type: string, form?: string): string {
    const texts = this.value.map((item) => formOf(item, form));
    const separator = SEPARATORS[type];
    if (separator || texts.length < 2) return texts.filter(Boolean).join(separator);
    const make = (): Intl.ListFormat =>
      new Intl.ListFormat(this.locale, { type: type === 'or' ? 'disjunction' : 'conjunction' });
    return getOrMake(LIST_FORMATS, `${this.locale} ${type}`, make).format(texts);
  }
}

/** Has a true minus sign, and no separator of thousands. Skipping `Intl` for whole numbers makes events much quicker. */
export class PlainNumber extends FluentNumber {
  constructor(
    value: number,
    private readonly locale: string,
  ) {
    super(value);
  }

  override toString(): string {
    const size = Math.abs(this.value);
    const digits = Number.isInteger(size) ? String(size) : size.toLocaleString(this.locale, { useGrouping: false });
    return this.value < 0 ? `−${digits}` : digits;
  }
}

const SEPARATORS: Partial<Record<string, string>> = {
  commas: ', ',
  plus: ' + ',
  sentences: ' ',
  lines: '\n',
  dots: ' · ',
};
const LIST_FORMATS = new Map<string, Intl.ListFormat>();

const TIME_UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function formOf(value: FluentValue | undefined, form?: string): string {
  if (value instanceof Name) return value.value(form);
  return value instanceof List ? value.joined('and', form) : String(value);
}

const optional = (value: FluentValue | undefined): string | undefined => value && String(value);
const numberOf = (value: FluentValue | undefined): number => Number(value?.valueOf());

export function functionsFor(locale: string): Record<string, FluentFunction> {
  return {
    FORM: ([name, form]) => formOf(name, optional(form)),
    CAPITAL: ([name, form]) => formOf(name, optional(form)).replace(/^./u, (first) => first.toLocaleUpperCase(locale)),
    LIST: ([list], { type = 'and', form }) => (list as List).joined(String(type), optional(form)),
    COUNT: ([list]) => new PlainNumber((list as List).value.length, locale),
    SIGNED: ([number]) => (numberOf(number) < 0 ? String(number) : `+${number}`),
    PERCENT: ([share], { digits }) => {
      const count = digits ? numberOf(digits) : 0;
      return new FluentNumber(numberOf(share), {
        style: 'percent',
        minimumFractionDigits: count,
        maximumFractionDigits: count,
      });
    },
    DURATION: ([time]) => {
      const seconds = Math.max(0, numberOf(time));
      const [unit, size] = TIME_UNITS.find(([, length]) => seconds >= length) ?? ['second', 1];
      return new FluentNumber(Math.floor(seconds / size), { style: 'unit', unit, unitDisplay: 'long' });
    },
  };
}
