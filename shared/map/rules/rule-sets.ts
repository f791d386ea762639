import { ruleSetSchema, type RuleSetData, type RuleValue } from '../../autotile/rules/model.ts';
import { definitionsOf, type PackContext } from '../../pack/context.ts';
import type { DefinitionType } from '../../pack/kind.ts';
import type { Definition } from '../../pack/model.ts';
import type { MapLayer, RuleLayer } from '../layers.ts';

export type RuleSet = Definition<RuleSetData>;

export const ruleSetDefinition: DefinitionType<RuleSetData> = {
  type: 'rule-set',
  schema: ruleSetSchema,
  references: (data, map) => ({ ...data, tileset: map('tileset', data.tileset) }),
};

export function ruleSetsOf(context: PackContext): RuleSet[] {
  return definitionsOf(context, ruleSetDefinition);
}

/** Undefined where the pack has lost it. */
export function ruleSetOf(layer: RuleLayer, context: PackContext): RuleSet | undefined {
  return ruleSetsOf(context).find(({ uid }) => uid === layer.rules);
}

/** The layers that `layer` could take its values from: those that have values of their own. */
export function possibleSources({ layers }: { layers: readonly MapLayer[] }, layer: RuleLayer): RuleLayer[] {
  return layers.filter((other) => other.type === 'rules').filter(({ id, source }) => id !== layer.id && !source);
}

/** The layer that holds the values which this one draws: its source, or else itself. */
export function valueLayerOf(settings: { layers: readonly MapLayer[] }, layer: RuleLayer): RuleLayer {
  return (layer.source && possibleSources(settings, layer).find(({ id }) => id === layer.source)) || layer;
}

const NO_VALUES: readonly RuleValue[] = [];

/** What the numbers in a layer's cells and patterns stand for. */
export function valuesOf(
  settings: { layers: readonly MapLayer[] },
  layer: RuleLayer,
  context: PackContext,
): readonly RuleValue[] {
  return ruleSetOf(valueLayerOf(settings, layer), context)?.data.values ?? NO_VALUES;
}
