// Choosing one's own scenario or card list: a file, or a work of the workshop. A file that is picked becomes one.

import { type ReactNode, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import { type Checked, type Findings, linesOf } from '../../engine/files/findings.ts';
import type { FileOption, Game } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { Options } from '../parts/forms/fields.tsx';
import { FindingList } from '../parts/forms/findings.tsx';
import { type TextFile, TextPicker } from '../parts/forms/text-picker.tsx';
import { useLoaded } from '../parts/loading.ts';
import { goTo, href } from '../route.ts';
import { checkDraft, editorOf, titleOf, versionFrom } from '../workshop/drafts.ts';
import { findWork, keepWork, listWorks, type Version } from '../workshop/works.ts';

export interface Source {
  name?: string | undefined;
  /** The id of the work in the workshop. */
  work?: string | undefined;
  /** Why the file that was picked cannot be used. Nothing begins until it is mended or dropped. */
  refusal?: Phrase;
}

export const nameInUse = ({ title }: FileOption, { name }: Source, content: unknown): string =>
  name || String(titleOf(content ?? {}) ?? t('your-own-file', { file: title }));

interface Props {
  game: Game;
  file: FileOption;
  content: unknown;
  source: Source;
  onSource(source: Source): void;
  onChange(content: unknown): void;
}

/** Nothing where the file is too far gone for an editor. */
function draftIn(game: Game, file: TextFile): Version | undefined {
  try {
    return versionFrom(game, file);
  } catch {
    return undefined;
  }
}

const refused = (message: string): Checked<unknown> => ({ faults: [{ message }], warnings: [] });

export function OwnFile({ game, file, content, source, onSource, onChange }: Props): ReactNode {
  const works = useLoaded(listWorks)?.filter((work) => work.game === game.id) ?? [];
  /** `workToMend` gives the id of the work in which the faults can be mended. */
  const [found, setFound] = useState<Findings & { workToMend?: (() => Promise<string>) | undefined }>();

  function take(from: Source, checked: Checked<unknown>, workToMend?: () => Promise<string>): void {
    const { content: taken, faults, warnings } = checked;
    onSource({ ...from, refusal: linesOf(faults) });
    setFound({ faults, warnings, workToMend });
    if (faults.length === 0) onChange(taken);
  }
  function takeFile(picked: TextFile): void {
    const [checked, version] = [file.check(picked.text), draftIn(game, picked)];
    const kept = version && checked.content !== undefined ? keepWork(game, version) : undefined;
    take({ name: picked.name }, checked, version && (() => kept ?? keepWork(game, version)));
  }
  async function takeWork(id: string): Promise<void> {
    const work = await findWork(id).catch(messageOf);
    if (typeof work === 'object') take({ name: work.name, work: id }, checkDraft(game, work.draft), async () => id);
    else take({}, refused(work ?? t('work-deleted')));
  }
  const { workToMend, faults = [], warnings = [] } = found ?? {};
  const hasFindings = faults.length + warnings.length > 0;

  return (
    <>
      <p className="row own-file">
        {(content !== undefined || source.refusal) && (
          <Button className="file-name" onClick={() => take({}, { faults: [], warnings: [] })}>
            {t('remove-file', { name: nameInUse(file, source, content) })}
          </Button>
        )}
        {works.length > 0 && (
          <select aria-label={t('from-workshop')} value="" onChange={({ target }) => takeWork(target.value)}>
            <option value="">{t('from-workshop-choose')}</option>
            <Options choices={works.map(({ id, name }) => [id, name || t('untitled')])} />
          </select>
        )}
        <TextPicker
          label={t('use-own-file', { file: file.title })}
          accept={file.extensions.join(',')}
          limit={file}
          onPick={takeFile}
          onRefusal={(message, name) => take({ name }, refused(message))}
        />
        <a className="button" href={href('workshop')}>
          {t('make-one')}
        </a>
      </p>
      {hasFindings && (
        <div role="alert">
          <FindingList faults={faults} warnings={warnings} />
        </div>
      )}
      {workToMend && hasFindings && (
        <p className="row">
          <Button onClick={async () => goTo('edit', await workToMend())}>
            {t(editorOf(game) === 'grid' ? 'mend-in-grid' : 'mend-in-workshop')}
          </Button>
        </p>
      )}
    </>
  );
}
