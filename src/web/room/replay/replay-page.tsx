import type { ReactNode } from 'react';
import { useLoaded } from '../../parts/loading.ts';
import { Waiting } from '../../parts/page.tsx';
import type { PageProps } from '../../route.ts';
import { load } from '../../session/saves.ts';
import { loadTable } from '../../tables/index.ts';
import { Replay } from './replay.tsx';

export default function ReplayPage({ id, more: [move] }: PageProps): ReactNode {
  const loaded = useLoaded(async () => {
    const [saved, steps] = await load(id);
    // A finished record from elsewhere does not say who played it.
    const arePlayersKnown = !saved.outcome || saved.chosen || Object.keys(saved.bots).length > 0;
    return {
      table: await loadTable(saved.game),
      history: { ...saved, steps },
      ...(arePlayersKnown && { bots: saved.bots }),
    };
  });
  return loaded ? <Replay {...loaded} start={Number(move)} /> : <Waiting />;
}
