import { InputError } from '../../errors.ts';
import type { PackContext } from '../../pack/context.ts';
import { attempt } from '../../pack/merge/attempt.ts';
import type { RoundTrip, StatedFields } from '../../pack/merge/updates/model.ts';
import { isObject } from '../../pack/merge/values.ts';
import { describeFields } from './level-fields.ts';
import { propertyWriter } from './properties.ts';
import { levelFromFields } from './read-level.ts';

export function statedFields(json: unknown): StatedFields {
  const fields = isObject(json) ? json : {};
  return { fields: Object.keys(fields), rules: isObject(fields.rules) ? Object.keys(fields.rules) : [] };
}

/** The level that results from exporting only these fields and importing them again. */
export function roundTripThrough(stated: StatedFields, context: PackContext): RoundTrip {
  return (level) => {
    const read = attempt(() => {
      const all = describeFields(level, context, propertyWriter(level, []));
      const fields = { ...only(stated.fields, all), rules: only(stated.rules, all.rules) };
      return levelFromFields(fields, context, level.id);
    });
    return read instanceof InputError ? undefined : read.level;
  };
}

function only(names: readonly string[], value: unknown): object {
  return Object.fromEntries(Object.entries(isObject(value) ? value : {}).filter(([name]) => names.includes(name)));
}
