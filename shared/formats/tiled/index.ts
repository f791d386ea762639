import { isMap } from '../../map/format.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { Level } from '../../pack/model.ts';
import type { Exporter, Importer } from '../../puzzles/file-format.ts';
import { fitsInXml } from '../../xml-writer.ts';
import { OWN_PREFIX } from './own-data.ts';
import { readTiled } from './read/index.ts';
import { readWorld } from './read/world.ts';
import { tiledFiles } from './write/index.ts';

export const tiledImporter: Importer = {
  label: msg('Tiled map or tileset'),
  rank: 10,
  extensions: ['tmx', 'tmj', 'tsx', 'tsj', 'json'],
  read: readTiled,
};

export const tiledWorldImporter: Importer = {
  label: msg('Tiled world'),
  rank: 11,
  extensions: ['world'],
  read: readWorld,
};

export const tmxExporter: Exporter = {
  format: 'tmx',
  label: msg('Tiled maps (TMX)'),
  rank: 40,
  description: msg(
    'A map for each level, with its tileset images and its world. For Tiled, cocos2d-x and Cocos Creator.',
  ),
  omits: (level) => [
    ...reservedProperties(level),
    ...(textsIn([level.name, level.notes, level.properties, level.markers, isMap(level) && level.settings]).every(
      fitsInXml,
    )
      ? []
      : [msg('control characters')]),
  ],
  files: (context) => tiledFiles(context, 'xml'),
};

export const tmjExporter: Exporter = {
  format: 'tmj',
  label: msg('Tiled maps (TMJ)'),
  rank: 50,
  description: msg(
    'A map for each level in Tiled’s JSON form, with its tileset images and its world. For Tiled and Phaser.',
  ),
  omits: (level) => [
    ...reservedProperties(level),
    ...(hasXmlOnlyParts(level) ? [msg('XML elements that JSON has no place for')] : []),
  ],
  files: (context) => tiledFiles(context, 'json'),
};

function reservedProperties(level: Level): Localizable[] {
  return [level, ...level.markers]
    .flatMap(({ properties }) => properties)
    .filter(({ name }) => name.startsWith(OWN_PREFIX))
    .map(({ name }) => msg('property "{name}"', { name }));
}

/** Every text in the value, and every key. */
function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return Array.isArray(value) ? value.flatMap(textsIn) : Object.entries(value).flatMap(textsIn);
}

function hasXmlOnlyParts(level: Level): boolean {
  return isMap(level) && textsIn(level.settings).includes('$elements');
}
