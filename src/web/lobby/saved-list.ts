import { useEffect, useState } from 'react';
import { loadCataloguesOf } from '../language/catalogues.ts';
import { deleteSaved, listSaved, type Saved } from '../session/saves.ts';
import type { Labelled } from './match-label.tsx';

/** How a game ended is told by its own catalogue. */
async function listReadable(): Promise<Saved[]> {
  const saved = await listSaved();
  await loadCataloguesOf(saved.map(({ outcome }) => outcome?.translatable));
  return saved;
}

export interface SavedList {
  saved: Saved[] | 'blocked';
  remove(id: string): Promise<void>;
}

export function useSavedList(): SavedList {
  const [saved, setSaved] = useState<SavedList['saved']>([]);
  useEffect(() => {
    listReadable().then(setSaved, () => setSaved('blocked'));
  }, []);
  return { saved, remove: async (id) => setSaved(await deleteSaved(id).then(listSaved)) };
}

export const labelledSave = ({ id, game, options, bots }: Saved): Labelled => ({
  id,
  game,
  loadOptions: () => options,
  isMine: (seat) => !bots[seat],
});
