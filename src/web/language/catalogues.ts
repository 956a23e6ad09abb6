// Fetches catalogues in the reader's language. The page's code holds none, so it loads only those that it needs.
import { getOrMake } from '../../engine/cache.ts';
import { cataloguesInUse } from '../../engine/language/catalogue.ts';
import { ENGLISH, PSEUDO_LANGUAGE } from '../../engine/language/language.ts';
import { type Argument, isList } from '../../engine/language/message.ts';
import { addCatalogue, catalogueOf } from '../../engine/language/words.ts';

/** Browsers and operating systems know this tag as English with accents, for testing. */
const PSEUDO_TAG = 'en-XA';

const language = navigator.language === PSEUDO_TAG ? PSEUDO_LANGUAGE : ENGLISH;

const modules = import.meta.glob<string>(['/../**/messages/en.ts', '!/../cli/**'], {
  query: '?text',
  import: 'default',
  exhaustive: true,
});
/** A catalogue has the name of the folder that its `messages/` is in. */
const sources = new Map(Object.entries(modules).map(([path, load]) => [path.split('/').at(-3) || 'web', load]));
const loading = new Map<string, Promise<void>>();

async function fetchCatalogue(name: string): Promise<void> {
  try {
    const source = await sources.get(name)?.();
    if (source !== undefined) addCatalogue(name, source, language);
  } catch (error) {
    loading.delete(name);
    throw error;
  }
}

export const loadCatalogues = (names: Iterable<string>): Promise<unknown> =>
  Promise.all([...names].map((name) => getOrMake(loading, name, fetchCatalogue)));

/** Waits for a module, and then for the catalogues that its code uses. Wrap every `import(…)` in it. */
export async function withCatalogues<Module>(importing?: Promise<Module>): Promise<Module> {
  const module = await importing;
  await loadCatalogues(cataloguesInUse);
  return module as Module;
}

function cataloguesIn(argument: Argument | undefined): string[] {
  if (typeof argument !== 'object' || argument === null) return [];
  if (isList(argument)) return argument.flatMap(cataloguesIn);
  return [catalogueOf(argument.id), ...Object.values(argument.args ?? {}).flatMap(cataloguesIn)];
}

/** For messages that were stored or received, whose code is not loaded. If this fails, their English text is shown. */
export async function loadCataloguesOf(messages: (Argument | undefined)[]): Promise<void> {
  try {
    await loadCatalogues(new Set(messages.flatMap(cataloguesIn)));
  } catch {}
}
