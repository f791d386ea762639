import { InputError, within } from '../../../errors.ts';
import { msg } from '../../../messages.ts';
import { childElement, childElements, type XmlElement } from '../../../xml.ts';
import type { Json } from '../model.ts';
import { defined, unlessEmpty, without } from '../rest.ts';
import { LAYER_ELEMENTS, type OtherElement } from '../xml-names.ts';

const NUMBERS = new Set([
  'x',
  'y',
  'width',
  'height',
  'tilewidth',
  'tileheight',
  'margin',
  'spacing',
  'firstgid',
  'id',
  'tileid',
  'gid',
  'probability',
  'opacity',
  'rotation',
  'offsetx',
  'offsety',
  'parallaxx',
  'parallaxy',
  'parallaxoriginx',
  'parallaxoriginy',
  'hexsidelength',
  'nextlayerid',
  'nextobjectid',
  'compressionlevel',
  'tilecount',
  'columns',
  'duration',
  'tile',
  'pixelsize',
  'skewx',
  'skewy',
]);
const FLAGS = new Set([
  'infinite',
  'visible',
  'locked',
  'hflip',
  'vflip',
  'dflip',
  'rotate',
  'preferuntransformed',
  'repeatx',
  'repeaty',
  'wrap',
  'bold',
  'italic',
  'underline',
  'strikeout',
  'kerning',
]);

/**
 * Translates a TMX, TSX or TX file into the shape of Tiled's JSON format. Checking that shape is left to the schemas.
 * What JSON has no place for goes under keys that begin with $.
 */
export function fromXml(root: XmlElement): Json {
  if (root.name === 'tileset') return { ...tileset(root), type: 'tileset' };
  if (root.name === 'template') {
    return {
      ...node(root, { tileset: first(root, 'tileset', tileset), object: first(root, 'object', object) }),
      type: 'template',
    };
  }
  if (root.name !== 'map')
    throw new InputError(msg('this is not a Tiled file: it holds <{name}>', { name: root.name }));
  const children = {
    editorsettings: first(root, 'editorsettings', editorSettings),
    tilesets: childElements(root, 'tileset').map(tileset),
    layers: layers(root),
  };
  return { ...node(root, children, ['tileset', ...LAYER_ELEMENTS.values()]), type: 'map' };
}

function first<Value>(parent: XmlElement, name: string, read: (element: XmlElement) => Value): Value | undefined {
  const element = childElement(parent, name);
  return element && read(element);
}

/**
 * An element's attributes and properties, with `children`. Child elements that are not in `children` or `known` are
 * kept as they are.
 */
function node(element: XmlElement, children: Json = {}, known: readonly string[] = []): Json {
  const others = childElements(element).filter(
    ({ name }) => name !== 'properties' && !Object.hasOwn(children, name) && !known.includes(name),
  );
  return {
    ...attributes(element),
    ...defined({ properties: properties(element), ...children, $elements: unlessEmpty(others.map(otherElement)) }),
  };
}

function otherElement(element: XmlElement): OtherElement {
  const children = childElements(element).map(otherElement);
  return {
    name: element.name,
    attributes: { ...element.attributes },
    content: children.length > 0 ? children : element.text,
  };
}

function attributes(element: XmlElement): Json {
  return Object.fromEntries(
    Object.entries(element.attributes).map(([name, text]): [string, unknown] => {
      if (FLAGS.has(name)) return [name, flag(text)];
      return [name, NUMBERS.has(name) ? number(text) : text];
    }),
  );
}

// Invalid text is kept, so that the schema can report it.

function number(text: string): number | string {
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
}

function flag(text: string): boolean | string {
  return /^(1|true|0|false)$/i.test(text) ? /^(1|true)$/i.test(text) : text;
}

function properties(owner: XmlElement): Json[] | undefined {
  return unlessEmpty(
    childElements(owner, 'properties').flatMap((list) => childElements(list, 'property').map(property)),
  );
}

function property(element: XmlElement): Json {
  const { type = 'string', value, ...others }: Partial<Record<string, string>> = element.attributes;
  const head = { ...others, type };
  if (type === 'list') return { ...head, value: childElements(element, 'item').map(property) };
  if (type === 'class') {
    const members = properties(element) ?? [];
    return {
      ...head,
      value: Object.fromEntries(members.map((each) => [String(each.name), each.value])),
      $members: members,
    };
  }
  const inside = unlessEmpty(childElements(element).map(otherElement));
  const text = value ?? (inside ? '' : element.text);
  if (type === 'bool') return { ...head, value: flag(text) };
  // A whole number that is too long for JavaScript stays text, so that it keeps every digit.
  const isNumber = ['int', 'float', 'object'].includes(type) && !/^-?\d{16,}$/.test(text);
  return defined({
    ...head,
    value: isNumber ? number(text) : text,
    $elements: inside,
    $isText: (value === undefined && text !== '') || undefined,
  });
}

function editorSettings(element: XmlElement): Json {
  return node(element, { chunksize: first(element, 'chunksize', node), export: first(element, 'export', node) });
}

function layers(parent: XmlElement): Json[] {
  return childElements(parent).flatMap((element) => {
    const type = [...LAYER_ELEMENTS].find(([, name]) => name === element.name)?.[0];
    return type ? { ...layer(element), type } : [];
  });
}

function layer(element: XmlElement): Json {
  if (element.name === 'group') return node(element, { layers: layers(element) }, [...LAYER_ELEMENTS.values()]);
  if (element.name === 'objectgroup')
    return node(element, { objects: childElements(element, 'object').map(object) }, ['object']);
  if (element.name === 'layer') {
    const place = msg('layer "{name}"', { name: element.attributes.name ?? '' });
    return node(
      element,
      within(place, () => layerData(childElement(element, 'data'))),
      ['data'],
    );
  }
  const fields = node(element, image(element), ['image']);
  // Before Tiled 0.15, an image layer's x and y were its offset.
  return 'offsetx' in fields ? fields : { ...fields, offsetx: fields.x, offsety: fields.y };
}

function layerData(element: XmlElement | undefined): Json {
  if (!element) return {};
  const { encoding = 'xml', compression, ...others }: Partial<Record<string, string>> = element.attributes;
  const head = { encoding, compression, $data: Object.keys(others).length > 0 ? others : undefined };
  const chunks = childElements(element, 'chunk').map((chunk) => ({
    ...attributes(chunk),
    data: gids(chunk, encoding),
  }));
  return chunks.length > 0 ? { ...head, chunks } : { ...head, data: gids(element, encoding) };
}

function gids(element: XmlElement, encoding: string): string | unknown[] {
  if (encoding === 'base64') return element.text;
  if (encoding === 'xml') return childElements(element, 'tile').map((tile) => number(tile.attributes.gid ?? '0'));
  if (encoding !== 'csv') {
    throw new InputError(msg('"{encoding}" is not an encoding of Tiled’s; use csv or base64', { encoding }));
  }
  const text = element.text.trim().replace(/,$/, '');
  try {
    // Many times faster over a large map than splitting it.
    return JSON.parse(`[${text}]`) as unknown[];
  } catch {
    return text.split(',').map(number);
  }
}

/** The fields of the image in `owner`. `$image` has what else it holds, such as its own pixels. */
function image(owner: XmlElement): Json {
  const element = childElement(owner, 'image');
  if (!element) return {};
  const { source, trans }: Partial<Record<string, string>> = element.attributes;
  const { width, height, ...others } = without(node(element), ['source', 'trans']);
  return {
    image: source,
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans && (trans.startsWith('#') ? trans : `#${trans}`),
    $image: Object.keys(others).length > 0 ? others : undefined,
  };
}

function object(element: XmlElement): Json {
  const points = (line: XmlElement): Json[] =>
    ((line.attributes.points ?? '').match(/\S+/g) ?? []).map((pair) => {
      const [x, y = ''] = pair.split(',');
      return { x: number(x), y: number(y) };
    });
  return node(element, {
    point: first(element, 'point', () => true),
    ellipse: first(element, 'ellipse', () => true),
    capsule: first(element, 'capsule', () => true),
    polygon: first(element, 'polygon', points),
    polyline: first(element, 'polyline', points),
    text: first(element, 'text', (text) => ({ ...attributes(text), text: text.text })),
  });
}

function tileset(element: XmlElement): Json {
  const inList = (list: string, item: string): XmlElement[] => childElements(childElement(element, list), item);
  const children = {
    editorsettings: first(element, 'editorsettings', editorSettings),
    tileoffset: first(element, 'tileoffset', node),
    grid: first(element, 'grid', node),
    transformations: first(element, 'transformations', node),
    ...image(element),
    terrains: unlessEmpty(inList('terraintypes', 'terrain').map((terrain) => node(terrain))),
    tiles: unlessEmpty(childElements(element, 'tile').map(tile)),
    wangsets: unlessEmpty(inList('wangsets', 'wangset').map(wangSet)),
  };
  return node(element, children, ['image', 'terraintypes', 'tile']);
}

function tile(element: XmlElement): Json {
  const { terrain }: Partial<Record<string, string>> = element.attributes;
  const children = {
    ...image(element),
    terrain: terrain?.split(',').map((index) => number(index || '-1')),
    objectgroup: first(element, 'objectgroup', (group) => ({ ...layer(group), type: 'objectgroup' })),
    animation: first(element, 'animation', (frames) => childElements(frames, 'frame').map(attributes)),
  };
  return node(element, children, ['image']);
}

function wangSet(element: XmlElement): Json {
  const colors = (name: string): Json[] | undefined =>
    unlessEmpty(childElements(element, name).map((each) => node(each)));
  const children = {
    colors: colors('wangcolor'),
    edgecolors: colors('wangedgecolor'),
    cornercolors: colors('wangcornercolor'),
    wangtiles: childElements(element, 'wangtile').map((each) =>
      node(each, { wangid: wangId(each.attributes.wangid ?? '') }),
    ),
  };
  return node(element, children, ['wangcolor', 'wangedgecolor', 'wangcornercolor', 'wangtile']);
}

/** Before Tiled 1.5 it was one hexadecimal number, with the top in its lowest digit. */
function wangId(text: string): unknown[] {
  if (!/^0x[0-9a-f]{1,8}$/i.test(text)) return text.split(',').map(number);
  return Array.from({ length: 8 }, (_, place) => (Number(text) >>> (4 * place)) & 15);
}
