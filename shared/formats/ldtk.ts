import { z } from 'zod';
import { InputError, within } from '../errors.ts';
import { parseJsonText, validate } from '../json.ts';
import { requireLevelCount } from '../limits.ts';
import { msg, type Localizable } from '../messages.ts';
import { createLevel, requireLevelSize } from '../pack/level.ts';
import type { Level } from '../pack/model.ts';
import { dirname, parse, resolve } from '../paths.ts';
import { MASK } from '../puzzles/board/mask.ts';
import type { Kind } from '../puzzles/contract.ts';
import type { Importer, ImportSource } from '../puzzles/file-format.ts';
import { kindNamed, kinds } from '../puzzles/registry.ts';
import { decodeImport } from '../text.ts';

const layerSchema = z.object({
  __identifier: z.string().default('IntGrid'),
  __type: z.string(),
  __cWid: z.int(),
  __cHei: z.int(),
  intGridCsv: z.array(z.int()).default([]),
  autoLayerTiles: z.array(z.unknown()).default([]),
});

const levelSchema = z.object({
  identifier: z.string(),
  layerInstances: z.array(layerSchema).nullish(),
  externalRelPath: z.string().nullish(),
  fieldInstances: z.array(z.unknown()).default([]),
});

const externalLevelSchema = z.object({ layerInstances: z.array(layerSchema) });

const projectSchema = z.object({
  levels: z.array(levelSchema).default([]),
  worlds: z.array(z.object({ identifier: z.string().default('World'), levels: z.array(levelSchema) })).default([]),
});

type LdtkLayer = z.infer<typeof layerSchema>;
type LdtkLevel = z.infer<typeof levelSchema>;

export const ldtkImporter: Importer = {
  label: msg('LDtk project'),
  rank: 50,
  extensions: ['ldtk'],
  kind: 'optional',
  read(source) {
    const kind = source.kind === undefined ? kinds.filter(hasMask)[0] : kindNamed(source.kind);
    if (!hasMask(kind))
      throw new InputError(msg('IntGrid layers import as masks, and {name} levels have no mask', { name: kind.name }));
    const notes: Localizable[] = [];
    const levels: Level[] = [];
    for (const entry of listLevels(source)) {
      levels.push(
        ...within(msg('level {identifier}', { identifier: entry.identifier }), () =>
          readLevel(entry, source, kind, notes),
        ),
      );
      requireLevelCount(levels.length);
    }
    if (levels.length === 0) throw new InputError(msg('the project has no IntGrid layer to import'));
    return {
      levels: levels.length === 1 ? [{ ...levels[0], id: parse(source.path).name }] : levels,
      tilesets: [],
      images: [],
      notes,
    };
  },
};

function hasMask(kind: Kind): boolean {
  return kind.planes(kind.defaultSettings).some(({ name }) => name === MASK);
}

/** Two worlds may use the same level names, so with several worlds each name starts with its world's. */
function listLevels({ bytes, encoding }: ImportSource): LdtkLevel[] {
  const { levels, worlds } = validate(projectSchema, parseJsonText(decodeImport(bytes, encoding)));
  const inWorlds = worlds.flatMap((world) =>
    world.levels.map((level) =>
      worlds.length > 1 ? { ...level, identifier: `${world.identifier}-${level.identifier}` } : level,
    ),
  );
  return [...levels, ...inWorlds];
}

function readLevel(entry: LdtkLevel, source: ImportSource, kind: Kind, notes: Localizable[]): Level[] {
  const { identifier, fieldInstances } = entry;
  const layers = entry.layerInstances ?? readExternalLayers(entry, source);
  const grids = layers.filter((layer) => layer.__type === 'IntGrid');
  const leftOut = layers
    .filter((layer) => !grids.includes(layer))
    .map((layer) => msg('the {type} layer {name}', { type: layer.__type, name: layer.__identifier }));
  for (const layer of grids) {
    if (layer.autoLayerTiles.length > 0)
      leftOut.push(msg('the automatic tiles of {name}', { name: layer.__identifier }));
  }
  if (fieldInstances.length > 0)
    leftOut.push(msg('{n, plural, one {# custom field} other {# custom fields}}', { n: fieldInstances.length }));
  if (leftOut.length > 0) notes.push(msg('Left out of {identifier}: {leftOut}.', { identifier, leftOut }));

  return grids.map((layer) => {
    const id = grids.length > 1 ? `${identifier}-${layer.__identifier}` : identifier;
    const level = within(msg('layer {__identifier}', { __identifier: layer.__identifier }), () =>
      readMask(layer, kind, id),
    );
    const values = new Set(layer.intGridCsv.filter((value) => value !== 0));
    if (values.size > 1)
      notes.push(msg('The {size} IntGrid values of {id} all became land.', { size: values.size, id }));
    return level;
  });
}

function readExternalLayers({ externalRelPath }: LdtkLevel, source: ImportSource): LdtkLayer[] {
  if (!externalRelPath) throw new InputError(msg('it has neither layers nor an external file'));
  const bytes = source.readFile(resolve(dirname(source.path), externalRelPath));
  return within(externalRelPath, () =>
    validate(externalLevelSchema, parseJsonText(decodeImport(bytes, source.encoding))),
  ).layerInstances;
}

function readMask({ __cWid: width, __cHei: height, intGridCsv }: LdtkLayer, kind: Kind, id: string): Level {
  requireLevelSize(kind, { width, height });
  if (intGridCsv.length !== width * height) {
    throw new InputError(
      msg('intGridCsv has {count, plural, one {# value} other {# values}}, but the layer is {width}×{height}', {
        count: intGridCsv.length,
        width,
        height,
      }),
    );
  }
  const cells = Uint8Array.from(intGridCsv, (value) => (value === 0 ? 0 : 1));
  return createLevel(kind, { id, width, height, planes: { [MASK]: { width, height, cells } } });
}
