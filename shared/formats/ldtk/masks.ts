import { z } from 'zod';
import { InputError, within } from '../../errors.ts';
import { parseJsonText, validate } from '../../json.ts';
import { requireLevelCount } from '../../limits.ts';
import { msg, type Localizable } from '../../messages.ts';
import { createLevel, requireLevelSize } from '../../pack/level.ts';
import type { Level } from '../../pack/model.ts';
import { dirname, parse, resolve } from '../../paths.ts';
import { MASK } from '../../puzzles/board/mask.ts';
import type { Kind } from '../../puzzles/contract.ts';
import type { Imported, ImportSource } from '../../puzzles/file-format.ts';
import { kindNamed, kinds } from '../../puzzles/registry.ts';
import { decodeImport } from '../../text.ts';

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

interface Found {
  levels: Level[];
  notes: Localizable[];
  /** For each IntGrid layer that is too large to be a level, the reason. */
  tooLarge: Localizable[];
  /** Of any type. */
  layers: number;
}

/** Each IntGrid layer as a level's mask. Undefined where no kind was named and the project has only other layers. */
export function readMasks(source: ImportSource): Imported | undefined {
  const kind = source.kind === undefined ? kinds.filter(hasMask)[0] : kindNamed(source.kind);
  if (!hasMask(kind))
    throw new InputError(msg('IntGrid layers import as masks, and {name} levels have no mask', { name: kind.name }));
  const found: Found = { levels: [], notes: [], tooLarge: [], layers: 0 };
  for (const entry of listLevels(source)) {
    within(msg('level {identifier}', { identifier: entry.identifier }), () => readLevel(entry, source, kind, found));
    requireLevelCount(found.levels.length);
  }
  const { levels, notes, tooLarge } = found;
  if (levels.length === 0) {
    if (tooLarge.length > 0) throw new InputError(tooLarge[0]);
    if (source.kind === undefined && found.layers > 0) return undefined;
    throw new InputError(msg('the project has no IntGrid layer to import'));
  }
  return {
    levels: levels.length + tooLarge.length === 1 ? [{ ...levels[0], id: parse(source.path).name }] : levels,
    tilesets: [],
    images: [],
    notes: [...tooLarge, ...notes],
  };
}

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

function readLevel(entry: LdtkLevel, source: ImportSource, kind: Kind, found: Found): void {
  const { notes } = found;
  const { identifier, fieldInstances } = entry;
  const layers = entry.layerInstances ?? readExternalLayers(entry, source);
  found.layers += layers.length;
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

  for (const layer of grids) {
    const id = grids.length > 1 ? `${identifier}-${layer.__identifier}` : identifier;
    const { max } = kind.size;
    if (layer.__cWid > max.width || layer.__cHei > max.height) {
      const [size, limit] = [`${layer.__cWid}×${layer.__cHei}`, `${max.width}×${max.height}`];
      const values = { id, size, limit, kind: kind.name };
      found.tooLarge.push(
        msg(
          '{id} is left out: {size} is over the limit of {limit} for {kind} levels. It can be imported as terrain.',
          values,
        ),
      );
      continue;
    }
    const level = within(msg('layer {__identifier}', { __identifier: layer.__identifier }), () =>
      readMask(layer, kind, id),
    );
    const values = new Set(layer.intGridCsv.filter((value) => value !== 0));
    if (values.size > 1)
      notes.push(msg('The {size} IntGrid values of {id} all became land.', { size: values.size, id }));
    found.levels.push(level);
  }
}

function readExternalLayers({ externalRelPath }: LdtkLevel, source: ImportSource): LdtkLayer[] {
  if (!externalRelPath) throw new InputError(msg('it has neither layers nor an external file'));
  const bytes = source.readFile(resolve(dirname(source.path), externalRelPath));
  return within(externalRelPath, () =>
    validate(externalLevelSchema, parseJsonText(decodeImport(bytes, source.encoding))),
  ).layerInstances;
}

export function requireWholeGrid(layer: Pick<LdtkLayer, '__cWid' | '__cHei' | 'intGridCsv'>): void {
  const { __cWid: width, __cHei: height, intGridCsv } = layer;
  if (intGridCsv.length !== width * height) {
    throw new InputError(
      msg('intGridCsv has {count, plural, one {# value} other {# values}}, but the layer is {width}×{height}', {
        count: intGridCsv.length,
        width,
        height,
      }),
    );
  }
}

function readMask(layer: LdtkLayer, kind: Kind, id: string): Level {
  const { __cWid: width, __cHei: height, intGridCsv } = layer;
  requireLevelSize(kind, { width, height });
  requireWholeGrid(layer);
  const cells = Uint8Array.from(intGridCsv, (value) => (value === 0 ? 0 : 1));
  return createLevel(kind, { id, width, height, planes: { [MASK]: { width, height, cells } } });
}
