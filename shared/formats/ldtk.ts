import { dirname, parse, resolve } from 'pathe';
import { z } from 'zod';
import { InputError, within } from '../errors.ts';
import { parseJson, validate } from '../json.ts';
import { requireLevelCount } from '../limits.ts';
import { createLevel, requireLevelSize } from '../pack/level.ts';
import type { Level } from '../pack/model.ts';
import { MASK } from '../puzzles/board/mask.ts';
import type { Kind } from '../puzzles/contract.ts';
import type { Importer, ImportSource } from '../puzzles/file-format.ts';
import { kindNamed, kinds } from '../puzzles/registry.ts';
import { count } from '../words.ts';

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
  label: 'LDtk project',
  rank: 50,
  extensions: ['ldtk'],
  kind: 'optional',
  read(source) {
    const kind = source.kind === undefined ? kinds.filter(hasMask)[0] : kindNamed(source.kind);
    if (!hasMask(kind)) throw new InputError(`IntGrid layers import as masks, and ${kind.name} levels have no mask`);
    const notes: string[] = [];
    const levels: Level[] = [];
    for (const entry of listLevels(source.bytes)) {
      levels.push(...within(`level ${entry.identifier}`, () => readLevel(entry, source, kind, notes)));
      requireLevelCount(levels.length);
    }
    if (levels.length === 0) throw new InputError('the project has no IntGrid layer to import');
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
function listLevels(bytes: Uint8Array): LdtkLevel[] {
  const { levels, worlds } = validate(projectSchema, parseJson(bytes));
  const inWorlds = worlds.flatMap((world) =>
    world.levels.map((level) =>
      worlds.length > 1 ? { ...level, identifier: `${world.identifier}-${level.identifier}` } : level,
    ),
  );
  return [...levels, ...inWorlds];
}

function readLevel(entry: LdtkLevel, source: ImportSource, kind: Kind, notes: string[]): Level[] {
  const { identifier, fieldInstances } = entry;
  const layers = entry.layerInstances ?? readExternalLayers(entry, source);
  const grids = layers.filter((layer) => layer.__type === 'IntGrid');
  const leftOut = layers
    .filter((layer) => !grids.includes(layer))
    .map((layer) => `the ${layer.__type} layer ${layer.__identifier}`);
  for (const layer of grids) {
    if (layer.autoLayerTiles.length > 0) leftOut.push(`the automatic tiles of ${layer.__identifier}`);
  }
  if (fieldInstances.length > 0) leftOut.push(count(fieldInstances.length, 'custom field'));
  if (leftOut.length > 0) notes.push(`Left out of ${identifier}: ${leftOut.join(', ')}.`);

  return grids.map((layer) => {
    const id = grids.length > 1 ? `${identifier}-${layer.__identifier}` : identifier;
    const level = within(`layer ${layer.__identifier}`, () => readMask(layer, kind, id));
    const values = new Set(layer.intGridCsv.filter((value) => value !== 0));
    if (values.size > 1) notes.push(`The ${values.size} IntGrid values of ${id} all became land.`);
    return level;
  });
}

function readExternalLayers({ externalRelPath }: LdtkLevel, source: ImportSource): LdtkLayer[] {
  if (!externalRelPath) throw new InputError('it has neither layers nor an external file');
  const bytes = source.readFile(resolve(dirname(source.path), externalRelPath));
  return within(externalRelPath, () => validate(externalLevelSchema, parseJson(bytes))).layerInstances;
}

function readMask({ __cWid: width, __cHei: height, intGridCsv }: LdtkLayer, kind: Kind, id: string): Level {
  requireLevelSize(kind, { width, height });
  if (intGridCsv.length !== width * height) {
    throw new InputError(`intGridCsv has ${count(intGridCsv.length, 'value')}, but the layer is ${width}×${height}`);
  }
  const cells = Uint8Array.from(intGridCsv, (value) => (value === 0 ? 0 : 1));
  return createLevel(kind, { id, width, height, planes: { [MASK]: { width, height, cells } } });
}
