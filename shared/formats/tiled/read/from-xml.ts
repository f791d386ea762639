import { InputError, within } from '../../../errors.ts';
import { msg } from '../../../messages.ts';
import { childElement, childElements, type XmlElement } from '../../../xml.ts';

type Json = Record<string, unknown>;

const NUMBERS = new Set(
  `x y width height tilewidth tileheight margin spacing firstgid id tileid gid probability opacity rotation
   offsetx offsety parallaxx parallaxy`.split(/\s+/),
);
const FLAGS = new Set(['infinite', 'visible', 'locked', 'hflip', 'vflip', 'dflip']);

const layerTypes = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** Translates a TMX, TSX or TX file into the shape of its JSON twin. Checking that shape is left to the schemas. */
export function fromXml(root: XmlElement): Json {
  if (root.name === 'tileset') return { ...tileset(root), type: 'tileset' };
  if (root.name === 'template') return { type: 'template', object: childElements(root, 'object').map(object).at(0) };
  if (root.name !== 'map')
    throw new InputError(msg('this is not a Tiled file: it holds <{name}>', { name: root.name }));
  return { ...fields(root), type: 'map', tilesets: childElements(root, 'tileset').map(tileset), layers: layers(root) };
}

function fields(element: XmlElement): Json {
  const attributes = Object.entries(element.attributes).map(([name, text]): [string, unknown] => {
    if (FLAGS.has(name)) return [name, flag(text)];
    return [name, NUMBERS.has(name) ? number(text) : text];
  });
  return { ...Object.fromEntries(attributes), properties: properties(element) };
}

// Text that is not what it should be is kept, for the schema to report.

function number(text: string): number | string {
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
}

function flag(text: string): boolean | string {
  return /^(1|true|0|false)$/i.test(text) ? /^(1|true)$/i.test(text) : text;
}

function properties(owner: XmlElement): { name: string; type: string; value: unknown }[] {
  return childElements(childElement(owner, 'properties'), 'property').map((property) => {
    const { name, type = 'string', value: text = property.text } = property.attributes;
    if (type === 'class') {
      return { name, type, value: Object.fromEntries(properties(property).map((inner) => [inner.name, inner.value])) };
    }
    if (type === 'bool') return { name, type, value: flag(text) };
    return { name, type, value: ['int', 'float', 'object'].includes(type) ? number(text) : text };
  });
}

function layers(parent: XmlElement): Json[] {
  return childElements(parent)
    .filter(({ name }) => layerTypes.has(name))
    .map((layer) => ({
      ...fields(layer),
      type: layerTypes.get(layer.name),
      ...within(msg('layer "{name}"', { name: layer.attributes.name ?? '' }), () =>
        layerData(childElement(layer, 'data')),
      ),
      objects: childElements(layer, 'object').map(object),
      layers: layers(layer),
    }));
}

function layerData(element: XmlElement | undefined): Json {
  if (!element) return {};
  const { encoding = '', compression } = element.attributes;
  const chunks = childElements(element, 'chunk').map((chunk) => ({ ...fields(chunk), data: gids(chunk, encoding) }));
  return chunks.length > 0 ? { compression, chunks } : { compression, data: gids(element, encoding) };
}

function gids(element: XmlElement, encoding: string): string | unknown[] {
  if (encoding === 'base64') return element.text;
  if (encoding === '') return childElements(element, 'tile').map(({ attributes }) => number(attributes.gid ?? '0'));
  if (encoding !== 'csv')
    throw new InputError(msg('"{encoding}" is not an encoding of Tiled\'s; use csv or base64', { encoding }));
  const text = element.text.trim().replace(/,$/, '');
  try {
    // Many times faster over a large map than splitting it.
    return JSON.parse(`[${text}]`) as unknown[];
  } catch {
    return text.split(',').map(number);
  }
}

function object(element: XmlElement): Json {
  return { ...fields(element), ...presence(element, 'polygon', 'polyline', 'text') };
}

function presence(element: XmlElement, ...children: string[]): Json {
  return Object.fromEntries(children.filter((name) => childElement(element, name)).map((name) => [name, true]));
}

function tileset(element: XmlElement): Json {
  const image = childElement(element, 'image')?.attributes;
  return {
    ...fields(element),
    image: image?.source,
    transparentcolor: image?.trans,
    tileoffset: childElements(element, 'tileoffset').map(fields).at(0),
    tiles: childElements(element, 'tile').map(tile),
    terrains: childElements(childElement(element, 'terraintypes'), 'terrain').map(fields),
    wangsets: childElements(childElement(element, 'wangsets'), 'wangset').map(wangSet),
  };
}

function tile(element: XmlElement): Json {
  const { terrain }: Partial<Record<string, string>> = element.attributes;
  return {
    ...fields(element),
    ...presence(element, 'animation', 'objectgroup'),
    terrain: terrain?.split(',').map((index) => number(index || '-1')),
  };
}

function wangSet(element: XmlElement): Json {
  return {
    ...fields(element),
    colors: childElements(element, 'wangcolor').map(fields),
    edgecolors: childElements(element, 'wangedgecolor').map(fields),
    cornercolors: childElements(element, 'wangcornercolor').map(fields),
    wangtiles: childElements(element, 'wangtile').map((wangTile) => ({
      ...fields(wangTile),
      wangid: wangId(wangTile.attributes.wangid ?? ''),
    })),
  };
}

/** Before Tiled 1.5 it was one hexadecimal number, with the top in its lowest digit. */
function wangId(text: string): unknown[] {
  if (!/^0x[0-9a-f]{1,8}$/i.test(text)) return text.split(',').map(number);
  return Array.from({ length: 8 }, (_, place) => (Number(text) >>> (4 * place)) & 15);
}
