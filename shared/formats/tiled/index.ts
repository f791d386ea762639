import { msg, type Localizable } from '../../messages.ts';
import type { Level } from '../../pack/model.ts';
import type { Exporter, Importer } from '../../puzzles/file-format.ts';
import { fitsInXml } from '../../xml-writer.ts';
import { formatJson } from '../format-json.ts';
import { OWN_PREFIX } from './own-data.ts';
import { readTiled } from './read/index.ts';
import { tiledFiles } from './write/index.ts';
import { toXml } from './write/to-xml.ts';

export const tiledImporter: Importer = {
  label: msg('Tiled map or tileset'),
  rank: 10,
  extensions: ['tmx', 'tmj', 'tsx', 'tsj', 'json'],
  read: readTiled,
};

export const tmxExporter: Exporter = {
  format: 'tmx',
  label: msg('Tiled maps (TMX)'),
  rank: 40,
  description: msg('A map for each level, with its tileset images. For Tiled, cocos2d-x and Cocos Creator.'),
  omits: (level) => [
    ...reservedProperties(level),
    ...(textsOf(level).every(fitsInXml) ? [] : [msg('control characters')]),
  ],
  files: (context) => tiledFiles(context, 'tmx', toXml),
};

export const tmjExporter: Exporter = {
  format: 'tmj',
  label: msg('Tiled maps (TMJ)'),
  rank: 50,
  description: msg('A map for each level in Tiled’s JSON form, with its tileset images. For Tiled and Phaser.'),
  omits: reservedProperties,
  files: (context) => tiledFiles(context, 'tmj', formatJson),
};

function reservedProperties(level: Level): Localizable[] {
  return [level, ...level.markers]
    .flatMap(({ properties }) => properties)
    .filter(({ name }) => name.startsWith(OWN_PREFIX))
    .map(({ name }) => msg('property "{name}"', { name }));
}

function textsOf(level: Level): string[] {
  const named = [level, ...level.markers].flatMap(({ name, properties }) => [
    name,
    ...properties.flatMap((property) => [property.name, String(property.value)]),
  ]);
  return [level.notes, ...named];
}
