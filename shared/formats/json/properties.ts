import type { Level } from '../../pack/model.ts';
import type { ObjectReference, Property, TypedValue } from '../../properties.ts';

export type PropertyWriter = (properties?: readonly Property[]) => Record<string, unknown>;

/** Writes the properties of `level` and of its parts as values by name. `levels` are those that they may refer to. */
export function propertyWriter(level: Level | undefined, levels: readonly Level[]): PropertyWriter {
  const describeReference = ({ level: uid, object }: ObjectReference): object => {
    const target = uid === undefined ? level : levels.find((each) => each.uid === uid);
    const marker = target?.markers.findIndex((each) => each.uid === object) ?? -1;
    return { level: target?.id ?? null, ...(marker < 0 ? { object } : { marker }) };
  };
  const valueOf = (typed: TypedValue): unknown => {
    if (typed.type === 'list') return typed.value.map(valueOf);
    if (typed.type === 'class') return byName(typed.value);
    return typed.type === 'object' ? typed.value && describeReference(typed.value) : typed.value;
  };
  const byName: PropertyWriter = (properties = []) =>
    Object.fromEntries(properties.map((property) => [property.name, valueOf(property)]));
  return byName;
}
