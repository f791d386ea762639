import { InputError, within } from '../../errors.ts';
import { freeId } from '../../free-id.ts';
import { parseJsonText, validate } from '../../json.ts';
import { requireCellCount, requireLevelCount } from '../../limits.ts';
import type { MapLevel } from '../../map/settings.ts';
import { boxInWorld, createWorld, withPlace, type World } from '../../map/worlds/model.ts';
import { distinctTexts } from '../../message-lists.ts';
import { msg, type Localizable } from '../../messages.ts';
import { cellCount } from '../../pack/level.ts';
import { dirname, parse, resolve } from '../../paths.ts';
import type { Imported, ImportSource } from '../../puzzles/file-format.ts';
import { decodeImport } from '../../text.ts';
import { ProjectArt } from './art.ts';
import { ProjectDefinitions } from './definitions.ts';
import { LevelReader } from './level.ts';
import { levelSchema, projectSchema, type LdtkLevel } from './schema.ts';

/** Every level as a map, with the project's tilesets, rules, entities, enums and worlds. */
export function readMaps(source: ImportSource): Imported {
  const project = validate(projectSchema, parseJsonText(decodeImport(source.bytes, source.encoding)));
  const fileName = parse(source.path).name;
  const listed = [{ ...project, identifier: fileName }, ...project.worlds].filter(({ levels }) => levels.length > 0);
  if (listed.length === 0) throw new InputError(msg('the project has no level to import'));
  requireLevelCount(listed.flatMap(({ levels }) => levels).length);
  const sources = listed.map((world) => ({
    ...world,
    levels: world.levels.map((level) => inLevel(level, () => withLayers(level, source))),
  }));

  const notes: Localizable[] = [];
  const art = new ProjectArt(project.defs.tilesets, source, notes);
  const layers = sources.flatMap(({ levels }) => levels.flatMap(({ layerInstances }) => layerInstances ?? []));
  const definitions = new ProjectDefinitions(project.defs, layers, project.iid ?? fileName, art);
  const ids = new Set<string>();
  const worlds: World[] = [];
  let cells = 0;
  const levels = sources.flatMap(({ identifier, worldLayout, levels: entries }) => {
    const maps = entries.map((entry) => {
      // Two worlds may use the same level names.
      const id = freeId(sources.length > 1 ? `${identifier}-${entry.identifier}` : entry.identifier, ids);
      ids.add(id);
      const uid = entry.iid ?? definitions.uidFor('level', id);
      const map = inLevel(entry, () => new LevelReader(entry, { art, definitions, notes }).read(id, uid));
      requireCellCount((cells += cellCount(map)));
      return map;
    });
    if (!worldLayout || (maps.length === 1 && sources.length === 1)) return maps;
    const world = createWorld(definitions.uidFor('world', identifier), identifier);
    worlds.push(world);
    return placed(maps, entries, world.uid, worldLayout);
  });
  return {
    levels,
    hasUids: true,
    tilesets: art.sheets,
    images: art.images,
    definitions: [...definitions.all, ...worlds],
    notes: distinctTexts(notes),
  };
}

function inLevel<Value>({ identifier }: LdtkLevel, read: () => Value): Value {
  return within(msg('level {identifier}', { identifier }), read);
}

function withLayers(level: LdtkLevel, source: ImportSource): LdtkLevel {
  if (level.layerInstances) return level;
  const path = level.externalRelPath;
  if (!path) throw new InputError(msg('it has neither layers nor an external file'));
  const bytes = source.readFile(resolve(dirname(source.path), path));
  const { layerInstances, fieldInstances } = within(path, () =>
    validate(levelSchema, parseJsonText(decodeImport(bytes, source.encoding))),
  );
  return { ...level, layerInstances, fieldInstances };
}

/** The levels of a linear layout have no places and are not neighbours, so they are lined up a cell apart. */
function placed(maps: readonly MapLevel[], entries: readonly LdtkLevel[], world: string, layout: string): MapLevel[] {
  const next = { x: 0, y: 0 };
  return maps.map((map, index) => {
    const { worldX: x, worldY: y, worldDepth: depth } = entries[index];
    const place = { world, depth, ...(layout === 'LinearHorizontal' || layout === 'LinearVertical' ? next : { x, y }) };
    const { width, height } = boxInWorld(map);
    if (layout === 'LinearVertical') next.y += height + map.settings.cell.height;
    else next.x += width + map.settings.cell.width;
    return { ...map, settings: withPlace(map.settings, place) };
  });
}
