import { memoize } from '../memoize.ts';
import type { PackContext } from '../pack/context.ts';
import { definitionTypeIn } from '../pack/kind.ts';
import { withCanonicalLegends } from '../pack/legend.ts';
import type { Definition, Level } from '../pack/model.ts';
import { kindOf, kinds } from './registry.ts';

// Things that play the same can be stored in several ways. Fingerprints and cache keys are made from these forms.

export function canonicalLevel(level: Level, context: PackContext): Level {
  const kind = kindOf(level);
  const plain = withCanonicalLegends(kind, level);
  return { ...plain, settings: kind.canonicalSettings?.(plain.settings, context) ?? plain.settings };
}

export const canonicalDefinition: (definition: Definition) => Definition = memoize((definition: Definition) => {
  const type = definitionTypeIn(kinds, definition.type);
  return type?.withoutLook ? { ...definition, data: type.withoutLook(definition.data) } : definition;
});
