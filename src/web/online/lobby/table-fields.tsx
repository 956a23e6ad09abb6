// What a host chooses about a table online.
import type { ReactNode } from 'react';
import { type Field, Flag } from '../../parts/forms/fields.tsx';
import { Picks } from '../../parts/forms/picks.tsx';
import { PATIENCES, paceWords } from '../patience.ts';

type Setting<Value> = Omit<Field<Value>, 'label'>;

export const PacePicks = ({ value, onChange }: Setting<number>): ReactNode => (
  <Picks
    label="Pace"
    help="When a player takes longer, the others may give the seat away. Nothing happens by itself."
    picks={PATIENCES.map((patience) => ({ value: patience, title: paceWords(patience) }))}
    isChosen={(patience) => patience === value}
    onPick={onChange}
  />
);

export const ListingFlag = (field: Setting<boolean>): ReactNode => (
  <Flag
    label="List this table in the lobby"
    help="Anybody who visits this server can then take a free seat."
    {...field}
  />
);
