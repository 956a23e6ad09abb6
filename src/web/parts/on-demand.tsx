import type { ComponentType, ReactNode } from 'react';
import { withCatalogues } from '../language/catalogues.ts';
import { useLoaded } from './loading.ts';

/**
 * A component whose code is fetched when it is first shown. React's own `lazy` would hold it back for 300 ms, however
 * soon the code arrives.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  meanwhile?: ReactNode,
): ComponentType<Props> {
  return function OnDemand(props: Props): ReactNode {
    const Loaded = useLoaded(() => withCatalogues(load()))?.default;
    return Loaded ? <Loaded {...props} /> : meanwhile;
  };
}
