// Turns messages into text. Each catalogue is a Fluent bundle of its own, which is parsed when it is first needed.
import { FluentBundle, FluentResource, type FluentValue } from '@fluent/bundle';
import { getOrMake, lazy } from '../cache.ts';
import { functionsFor, List, Name, PlainNumber } from './functions.ts';
import { ENGLISH, type Language } from './language.ts';
import { type Argument, isList, type Message, type Phrase } from './message.ts';

interface Entry extends NonNullable<ReturnType<FluentBundle['getMessage']>> {
  bundle: FluentBundle;
  locale: string;
}

const bundles = new Map<string, () => FluentBundle>();
/** The entries that have been looked up, by their whole ids. */
const entries = new Map<string, Entry>();

/** Makes a catalogue's messages readable. It replaces an earlier catalogue of that name. */
export function addCatalogue(name: string, source: string, { locale, transform }: Language = ENGLISH): void {
  const parse = (): FluentBundle => {
    const bundle = new FluentBundle(locale, { useIsolating: false, transform, functions: functionsFor(locale) });
    bundle.addResource(new FluentResource(source));
    return bundle;
  };
  bundles.set(name, lazy(parse));
  entries.clear();
}

export const catalogueOf = (id: string): string => id.slice(0, id.indexOf('.'));

function lookUp(id: string): Entry {
  const catalogue = catalogueOf(id);
  const bundle = bundles.get(catalogue)?.();
  const entry = bundle?.getMessage(id.slice(catalogue.length + 1));
  if (!bundle || !entry) throw new Error(`There is no message ${id}.`);
  return { ...entry, bundle, locale: String(bundle.locales) };
}

function fluentValueOf(argument: Argument, locale: string): FluentValue {
  if (typeof argument === 'number') return new PlainNumber(argument, locale);
  if (typeof argument === 'string' || typeof argument === 'boolean') return String(argument);
  if (!argument) throw new Error('An argument has no value.');
  if (!isList(argument)) return new Name((form) => format(argument, form));
  const items = argument.map((item) => fluentValueOf(item, locale));
  return new List(items, locale);
}

/** Throws if the message, or one among its arguments, is unknown or lacks an argument. */
function format({ id, args }: Message, form?: string): string {
  const { bundle, locale, value, attributes } = getOrMake(entries, id, lookUp);
  const pattern = (form !== undefined && attributes[form]) || (value ?? '');
  if (!args) return bundle.formatPattern(pattern);
  const values: Record<string, FluentValue> = {};
  for (const name in args) values[name] = fluentValueOf(args[name] as Argument, locale);
  return bundle.formatPattern(pattern, values);
}

/** The text of a message that was stored or received. It is undefined if today's catalogues cannot say it. */
export function tryWords(phrase: Phrase | undefined): string | undefined {
  if (typeof phrase !== 'object') return phrase;
  try {
    return format(phrase);
  } catch {
    return undefined;
  }
}

/** The text of a phrase, in the reader's language. A message that no catalogue has is shown by its id. */
export const words = (phrase: Phrase): string => tryWords(phrase) ?? (phrase as Message).id;
