import type { Json } from '../model.ts';

// Attributes are written in Tiled's own order, and without those that Tiled leaves out, so that a file which is saved
// back differs from the one that was read in as few lines as possible.

export const MAP_ORDER = [
  'version',
  'tiledversion',
  'class',
  'orientation',
  'renderorder',
  'compressionlevel',
  'width',
  'height',
  'tilewidth',
  'tileheight',
  'infinite',
  'skewx',
  'skewy',
  'hexsidelength',
  'staggeraxis',
  'staggerindex',
  'parallaxoriginx',
  'parallaxoriginy',
  'backgroundcolor',
  'nextlayerid',
  'nextobjectid',
];
export const TILESET_ORDER = [
  'firstgid',
  'source',
  'version',
  'tiledversion',
  'name',
  'class',
  'tilewidth',
  'tileheight',
  'spacing',
  'margin',
  'tilecount',
  'columns',
];
export const LAYER_ORDER = [
  'color',
  'draworder',
  'id',
  'name',
  'class',
  'x',
  'y',
  'width',
  'height',
  'visible',
  'opacity',
  'locked',
];
export const OBJECT_ORDER = [
  'id',
  'template',
  'name',
  'type',
  'class',
  'gid',
  'x',
  'y',
  'width',
  'height',
  'rotation',
  'opacity',
  'visible',
];
export const PROPERTY_ORDER = ['name', 'type', 'propertytype', 'value'];
export const TILE_ORDER = ['id', 'x', 'y', 'width', 'height', 'type', 'class', 'terrain', 'probability'];

export const LAYER_DEFAULTS: Json = { x: 0, y: 0, draworder: 'topdown', parallaxx: 1, parallaxy: 1 };
export const OBJECT_DEFAULTS: Json = { type: '', width: 0, height: 0, rotation: 0, visible: true };
