// What a host chooses about a table online.

import type { ReactNode } from 'react';
import { t } from '../../messages/index.ts';
import { type Field, Flag } from '../../parts/forms/fields.tsx';
import { Picks } from '../../parts/forms/picks.tsx';
import { PATIENCES, paceWords } from '../patience.ts';

type Setting<Value> = Omit<Field<Value>, 'label'>;

export const PacePicks = ({ value, onChange }: Setting<number>): ReactNode => (
  <Picks
    label={t('pace')}
    help={t('pace-help')}
    picks={PATIENCES.map((patience) => ({ value: patience, title: paceWords(patience) }))}
    isChosen={(patience) => patience === value}
    onPick={onChange}
  />
);

export const ListingFlag = (field: Setting<boolean>): ReactNode => (
  <Flag label={t('list-table')} help={t('list-table-help')} {...field} />
);
