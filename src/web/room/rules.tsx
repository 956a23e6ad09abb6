import './rules.css';
import { marked } from 'marked';
import { type ReactNode, useState } from 'react';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { ToolButton } from '../parts/page.tsx';
import type { TableModule } from '../tables/table.ts';

/** The sections that hold every word. Of a table or a list, only the matching lines stay. */
function search(manual: string, query: string): string {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const trim = (section: string): string => {
    const lines = section.split('\n');
    const isRow = (index: number): boolean => [0, 1, 2].every((back) => lines[index - back]?.startsWith('|'));
    const hasRow = lines.some((line, index) => isRow(index) && matches(line));
    return lines.filter((line, index) => !hasRow || !isRow(index) || matches(line)).join('\n');
  };
  return manual
    .split(/^(?=#{2,} )/m)
    .filter(matches)
    .map(trim)
    .join('\n');
}

/** The page's own title and its links to other files mean nothing here. */
const forThePage = (manual: string): string =>
  manual.replace(/^# .*/, '').replace(/!?\[([^\]]*)\]\((?!https:)[^)]*\)/g, '$1');

export function Manual({ manual }: { manual: string }): ReactNode {
  const [query, setQuery] = useState('');
  const html = (): string =>
    marked
      .parse(search(forThePage(manual), query) || t('no-rule-matches'), { async: false })
      .replace(/<(table|pre)>/g, '<$1 tabindex="0">');
  return (
    <>
      <input
        type="search"
        aria-label={t('search-rules')}
        placeholder={t('search-rules')}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <div className="manual" lang="en" dangerouslySetInnerHTML={{ __html: html() }} />
    </>
  );
}

export function RulesButton({ table: { manual, AllCards } }: { table: TableModule }): ReactNode {
  const [open, setOpen] = useState<'manual' | 'cards'>();
  const tab = (part: typeof open, label: string): ReactNode => (
    <Button aria-pressed={open === part} onClick={() => setOpen(part)}>
      {label}
    </Button>
  );
  return (
    <>
      <ToolButton label={t('rules')} path={icon('open-book')} onClick={() => setOpen('manual')} />
      {open && (
        <Dialog title={t('rules')} wide onClose={() => setOpen(undefined)}>
          {AllCards && (
            <div className="row rules-tabs">
              {tab('manual', t('how-to-play'))}
              {tab('cards', t('all-cards'))}
            </div>
          )}
          {AllCards && open === 'cards' ? <AllCards /> : <Manual manual={manual} />}
        </Dialog>
      )}
    </>
  );
}
