import { Component, type ReactNode } from 'react';
import { type Seated, SeatedContext } from '../tables/table.ts';

interface Props {
  seated: Seated;
  children: ReactNode;
}

/**
 * A table trusts the facts of its log. If those of a damaged record make it fail, it is drawn again with a log that has
 * only texts, as that of an earlier release has. A second failure goes on to the page.
 */
export class TextFallback extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = (): { hasFailed: boolean } => ({ hasFailed: true });

  override render(): ReactNode {
    const { seated, children } = this.props;
    if (!this.state.hasFailed) return children;
    const log = seated.log.map(({ kind, text }) => ({ kind, text }));
    return <SeatedContext value={{ ...seated, log }}>{children}</SeatedContext>;
  }
}
