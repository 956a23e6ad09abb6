// Looks up the schemas of the values that are allowed at a place in a legend file.
import { type Schema, schemaOf } from '../../../../engine/files/schema.ts';
import { looseName } from '../../../../engine/text.ts';
import { legendFormat } from './format.ts';

/** All the forms that a field can take. A list counts as its items. */
const formsOf = (schema: Schema): Schema[] =>
  schema.anyOf?.flatMap(formsOf) ?? (schema.items ? formsOf(schema.items) : [schema]);

function fieldsIn({ properties = {}, additionalProperties }: Schema, key: string): Schema[] {
  const field =
    additionalProperties || Object.entries(properties).find(([name]) => looseName(name) === looseName(key))?.[1];
  return field ? formsOf(field) : [];
}

/** `keys` leads from the top of the file to the place, without the positions in lists. */
export const schemasAt = (keys: string[]): Schema[] =>
  keys.reduce((forms, key) => forms.flatMap((form) => fieldsIn(form, key)), [schemaOf(legendFormat)]);
