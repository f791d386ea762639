import { describeError, InputError, LimitError, within } from '../../../errors.ts';
import { parseJsonText, validate } from '../../../json.ts';
import { requireCellCount, requireLevelCount } from '../../../limits.ts';
import { isMap } from '../../../map/format.ts';
import { createWorld, withPlace } from '../../../map/worlds/model.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { joinPack } from '../../../pack/join.ts';
import { cellCount } from '../../../pack/level.ts';
import { createPack, type Level } from '../../../pack/model.ts';
import { derivedUid } from '../../../pack/uids.ts';
import { parse } from '../../../paths.ts';
import type { Imported, ImportSource } from '../../../puzzles/file-format.ts';
import { kinds } from '../../../puzzles/registry.ts';
import { sumOf } from '../../../sum.ts';
import { decodeImport } from '../../../text.ts';
import { OWN_PREFIX } from '../own-data.ts';
import { defined, unlessEmpty, without } from '../rest.ts';
import { cornerFromTiledOrigin, ownWorld } from '../world.ts';
import { farReferenceTexts, withFarReferences } from './far-references.ts';
import { linkedPath, parseTiledFile } from './files.ts';
import { readTiled } from './index.ts';
import { entriesOf, worldSchema, type WorldEntry } from './world-entries.ts';

/** Reads a `.world` with all its maps. As in Tiled, a map that is not there does not stop the others. */
export function readWorld(source: ImportSource): Imported {
  const file = validate(worldSchema, parseJsonText(decodeImport(source.bytes, source.encoding)));
  const notes: Localizable[] = [];
  const entries = entriesOf(file, source, notes);
  requireLevelCount(entries.length);

  const own = ownWorld.read(file.properties);
  const { name } = parse(source.path);
  const tiled = defined({
    ...without(file, ['maps', 'patterns', 'type']),
    onlyShowAdjacentMaps: file.onlyShowAdjacentMaps === true || undefined,
    properties: unlessEmpty(file.properties.filter((property) => !property.name.startsWith(OWN_PREFIX))),
  });
  const world = {
    ...createWorld(own?.uid ?? derivedUid('world', name), own?.name ?? name),
    data: Object.keys(tiled).length > 0 ? { tiled } : {},
  };

  let pack = createPack('');
  const read = new Map<string, { entry: WorldEntry; texts: Map<string, string> }>();
  for (const entry of entries) {
    const named = (rest: Localizable): Localizable => msg('{place}: {rest}', { place: entry.fileName, rest });
    const path = linkedPath(source.path, entry.fileName);
    if (read.has(path)) {
      notes.push(named(msg('The world has this map more than once. It lies at its first place.')));
      continue;
    }
    const bytes = bytesIfThere(source, path, notes);
    if (!bytes) continue;
    within(entry.fileName, () => {
      const parsed = parseTiledFile(path, bytes, source.encoding);
      const imported = readTiled({ ...source, path, bytes }, parsed);
      if (imported.levels.length === 0) throw new InputError(msg('this is a tileset, and a world holds only maps'));
      const joined = joinPack(pack, { definitions: [], ...imported }, kinds);
      pack = joined.pack;
      requireCellCount(sumOf(pack.levels, cellCount));
      notes.push(...[...imported.notes, ...joined.notes].map(named));
      if (!isMap(imported.levels[0])) notes.push(named(msg('It is a board and not a map, so it is in no world.')));
      read.set(path, { entry, texts: farReferenceTexts(parsed.json) });
    });
  }
  if (pack.levels.length === 0) {
    const cause = notes.at(0) ?? msg('it lists no maps and no patterns');
    throw new InputError(msg('the world has no map to import: {cause}', { cause }));
  }

  const uids = new Map(pack.levels.map(({ id, uid }) => [id, uid]));
  const levels = [...read.values()].map(({ entry, texts }, index): Level => {
    const level = pack.levels[index];
    if (!isMap(level)) return level;
    const [map, corner] = [withFarReferences(level, texts, uids), cornerFromTiledOrigin(level)];
    const place = {
      world: world.uid,
      x: entry.x + corner.x,
      y: entry.y + corner.y,
      depth: own?.depths?.[entry.fileName],
    };
    return { ...map, settings: withPlace(map.settings, place) };
  });
  return { levels, tilesets: pack.tilesets, images: pack.images, definitions: [...pack.definitions, world], notes };
}

function bytesIfThere(source: ImportSource, path: string, notes: Localizable[]): Uint8Array | undefined {
  try {
    return source.readFile(path);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof LimitError) throw error;
    notes.push(msg('A map is left out: {reason}', { reason: describeError(error) }));
    return undefined;
  }
}
