// Looking things up in the format itself.
import type { z } from 'zod';
import { looseName } from '../../../../engine/text.ts';
import { legendFormat } from './format.ts';

/** What a format may be made of. */
export interface Parts {
  innerType?: z.ZodType;
  element?: z.ZodType;
  valueType?: z.ZodType;
  shape?: Record<string, z.ZodType>;
  options?: z.ZodType[];
}

/** All the forms that a field can take, a list counting as its items. */
function formsOf(format: z.ZodType): z.ZodType[] {
  const { innerType, element, options } = format.def as Parts;
  const inner = options ?? [innerType ?? element ?? []].flat();
  return inner.length > 0 ? inner.flatMap(formsOf) : [format];
}

function fieldsIn(format: z.ZodType, key: string): z.ZodType[] {
  const { shape = {}, valueType } = format.def as Parts;
  const field = valueType ?? Object.entries(shape).find(([name]) => looseName(name) === looseName(key))?.[1];
  return field ? formsOf(field) : [];
}

/** `keys` leave out the places in lists. */
export const formsAt = (keys: string[]): z.ZodType[] =>
  keys.reduce((forms: z.ZodType[], key) => forms.flatMap((form) => fieldsIn(form, key)), [legendFormat]);
