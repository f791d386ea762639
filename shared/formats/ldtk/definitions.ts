import { classicSheet } from '../../autotile/classic-sheet.ts';
import type { RuleValue } from '../../autotile/rules/model.ts';
import { within } from '../../errors.ts';
import { valueNumbered } from '../../map/editing/rule-sets.ts';
import type { Enum } from '../../map/editing/object-types.ts';
import { enumDefinition, objectTypeDefinition, type Field, type ObjectType } from '../../map/object-types.ts';
import { ruleSetDefinition, type RuleSet } from '../../map/rules/rule-sets.ts';
import { msg } from '../../messages.ts';
import type { Definition } from '../../pack/model.ts';
import { derivedUid } from '../../pack/uids.ts';
import { defined } from '../tiled/rest.ts';
import type { ProjectArt } from './art.ts';
import { defaultOf, enumNameOf, itemTypeOf } from './fields.ts';
import { readGroups, readValues, requireValue } from './rules.ts';
import type { EntityDef, FieldDef, LayerDef, LdtkLayer, Project } from './schema.ts';

/** A project's enums, entities and rules. Their uids are the same at every import of it. */
export class ProjectDefinitions {
  private readonly enums: Enum[];
  private readonly types: Map<string, { type: ObjectType; definition: EntityDef }>;
  /** By the name of their layer. */
  private readonly ruleSets = new Map<string, RuleSet>();

  /** `layers` are those of every level, and `key` tells this project from others. */
  constructor(
    private readonly defs: Project['defs'],
    layers: readonly LdtkLayer[],
    private readonly key: string,
    private readonly art: ProjectArt,
  ) {
    this.enums = [...defs.enums, ...defs.externalEnums].map(({ uid, identifier: name, values }) => ({
      uid: this.uidFor('enum', uid),
      type: enumDefinition.type,
      name,
      data: { values: values.map(({ id }) => id) },
    }));
    this.types = new Map(
      defs.entities.map((definition) => [definition.identifier, { type: this.readType(definition), definition }]),
    );
    const ruled = layers.filter(({ __type }) => __type === 'IntGrid' || __type === 'AutoLayer');
    for (const name of new Set(ruled.map(({ __identifier }) => __identifier))) {
      const instances = ruled.filter(({ __identifier }) => __identifier === name);
      this.ruleSets.set(
        name,
        within(msg('layer {name}', { name }), () => this.readRuleSet(name, instances)),
      );
    }
  }

  get all(): Definition[] {
    return [...this.enums, ...Array.from(this.types.values(), ({ type }) => type), ...this.ruleSets.values()];
  }

  uidFor(what: string, id: number | string): string {
    return derivedUid('ldtk', this.key, what, String(id));
  }

  entity(name: string): { type: ObjectType; definition: EntityDef } | undefined {
    return this.types.get(name);
  }

  layer(uid: number | null | undefined): LayerDef | undefined {
    return this.defs.layers.find((layer) => layer.uid === uid);
  }

  ruleSet({ __identifier }: LdtkLayer): RuleSet {
    const set = this.ruleSets.get(__identifier);
    if (!set) throw new Error(`The layer "${__identifier}" was not listed`);
    return set;
  }

  private readRuleSet(name: string, instances: readonly LdtkLayer[]): RuleSet {
    const [first] = instances;
    const definition = this.layer(first.layerDefUid);
    const source = first.__type === 'AutoLayer' ? this.layer(definition?.autoSourceLayerDefUid) : definition;
    const tileset = this.art.sheet(definition?.tilesetDefUid ?? definition?.autoTilesetDefUid ?? first.__tilesetDefUid);
    const data = {
      tileset: tileset?.sheet.id ?? classicSheet.id,
      values: first.__type === 'IntGrid' ? withUsedValues(definition ? readValues(definition) : [], instances) : [],
      groups: definition ? readGroups(definition, source, tileset?.definition) : [],
    };
    return { uid: this.uidFor('layer', definition?.uid ?? name), type: ruleSetDefinition.type, name, data };
  }

  private readType({ uid, identifier: name, width, height, color, renderMode, ...entity }: EntityDef): ObjectType {
    const fields = entity.fieldDefs.map((field) => this.readField(field));
    if (entity.tags.length > 0 && !fields.some((field) => field.name === 'tags')) {
      const value = entity.tags.map((tag) => ({ type: 'string' as const, value: tag }));
      const item = { type: 'string' as const, value: '' };
      fields.push({ uid: this.uidFor('tags', uid), name: 'tags', initial: { type: 'list', value }, item });
    }
    const picture = entity.tileRect ? this.art.tileOfRect(entity.tileRect) : undefined;
    const shape = renderMode === 'Ellipse' ? ('ellipse' as const) : ('rectangle' as const);
    const data = defined({ shape, width, height, color, picture, fields });
    return { uid: this.uidFor('entity', uid), type: objectTypeDefinition.type, name, data };
  }

  private readField(field: FieldDef): Field {
    const itemType = itemTypeOf(field.__type);
    const enumName = enumNameOf(itemType ?? field.__type);
    return defined({
      uid: this.uidFor('field', field.uid),
      name: field.identifier,
      initial: itemType ? { type: 'list', value: [] } : defaultOf(field),
      item: itemType ? defaultOf(field) : undefined,
      enum: this.enums.find(({ name }) => name === enumName)?.uid,
    });
  }
}

/** A file that a program wrote may use values that it does not define. */
function withUsedValues(values: RuleValue[], layers: readonly LdtkLayer[]): RuleValue[] {
  const missing = new Set<number>();
  for (const { intGridCsv, intGrid } of layers) {
    for (const value of intGridCsv) missing.add(value);
    for (const { v } of intGrid) missing.add(v + 1);
  }
  for (const value of [0, ...values.map((each) => each.value)]) missing.delete(value);
  return [...values, ...[...missing].sort((a, b) => a - b).map((value) => valueNumbered(requireValue(value)))];
}
