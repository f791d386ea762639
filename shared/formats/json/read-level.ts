import { z } from 'zod';
import { InputError, within } from '../../errors.ts';
import { validate } from '../../json.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Definition, Level } from '../../pack/model.ts';
import { planningOf, planningSchema } from '../../pack/planning.ts';
import { identifyMarkers } from '../../pack/uids.ts';
import type { Property, TypedValue } from '../../properties.ts';
import type { Kind } from '../../puzzles/contract.ts';
import { requireCell, type ExportedFields } from '../../puzzles/exported-fields.ts';
import { builtInKinds } from '../../puzzles/registry.ts';
import { gamesIn } from '../../puzzles/scripted/game.ts';
import { scripted } from '../../puzzles/scripted/index.ts';

/** Many formats number their levels. */
const label = z.union([z.string(), z.number()]).transform(String);
const properties = z.record(z.string(), z.unknown()).default({});

const commonSchema = z.object({
  id: label.pipe(z.string().min(1)).optional(),
  name: label.optional(),
  kind: z.string(),
  seed: z.uint32().default(1),
  tags: z.array(z.string()).default([]),
  notes: z.string().default(''),
  group: label.nullish(),
  target: planningSchema.shape.target.nullable(),
  properties,
  markers: z
    .array(
      z.object({
        type: z.string().default('custom'),
        name: z.string().default(''),
        x: z.int(),
        y: z.int(),
        properties,
      }),
    )
    .default([]),
});

/** In addition to the fields of `commonSchema`. */
const USUAL_FIELDS = ['width', 'height', 'rules', 'skin', 'pictures', 'drawing'];

export interface LevelFromFields {
  level: Level;
  definitions: readonly Definition[];
  notes: Localizable[];
}

/** The fields that every level has, and that say nothing of how it plays. */
export function readLabels(
  fields: unknown,
  defaultId: string,
): Pick<Level, 'id' | 'name' | 'seed' | 'tags' | 'notes' | 'group' | 'target'> {
  const { id = defaultId, name = id, seed, tags, notes, group, target } = validate(commonSchema, fields);
  return { id, name, seed, tags, notes, ...planningOf({ group: group || undefined, target: target ?? undefined }) };
}

/** A level in the form of the JSON export, where all but `kind` may be missing. */
export function levelFromFields(json: unknown, context: PackContext, defaultId: string): LevelFromFields {
  const common = validate(commonSchema, json);
  const fields = json as ExportedFields;
  const { fieldReader } = within('kind', () => kindCalled(common.kind, context));
  if (!fieldReader) throw new InputError(msg('{kind} levels cannot be read from fields', { kind: common.kind }));

  const { level, definitions = [] } = fieldReader.read(fields, context);
  const markers = common.markers.map((marker, index) => {
    within(`markers[${index}]`, () => requireCell(level, marker.x, marker.y));
    return { ...marker, properties: readProperties(marker.properties) };
  });
  const known = [...Object.keys(commonSchema.shape), ...USUAL_FIELDS, ...fieldReader.names];
  const unknown = Object.keys(fields).filter((name) => !known.includes(name));
  return {
    level: {
      ...level,
      ...readLabels(json, defaultId),
      properties: readProperties(common.properties),
      markers: identifyMarkers(markers),
    },
    definitions,
    notes: unknown.map((name) =>
      msg('A {kind} level has no field "{name}", so it was left out.', { kind: common.kind, name }),
    ),
  };
}

function kindCalled(name: string, context: PackContext): Kind {
  const games = gamesIn(context).map(({ data }) => data.outline.name);
  const kind = games.includes(name) ? scripted : builtInKinds.find((each) => each.name === name);
  if (kind) return kind;
  const names = [...builtInKinds.map((each) => each.name), ...games];
  throw new InputError(
    msg(
      '"{name}" is not a kind of level; use {names}. A scripted game must be in the open pack, or be given with --game on the command line',
      { name, names },
    ),
  );
}

function readProperties(values: object): Property[] {
  return Object.entries(values).map(([name, value]) => ({ name, ...typed(value) }));
}

function typed(value: unknown): TypedValue {
  if (typeof value === 'string') return { type: 'string', value };
  if (typeof value === 'boolean') return { type: 'bool', value };
  if (typeof value === 'number') return { type: Number.isSafeInteger(value) ? 'int' : 'float', value };
  if (Array.isArray(value)) return { type: 'list', value: value.map(typed) };
  return value ? { type: 'class', value: readProperties(value) } : { type: 'object', value: null };
}
