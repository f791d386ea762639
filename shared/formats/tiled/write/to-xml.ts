import { element, writeXml, type XmlNode } from '../../../xml-writer.ts';
import type { Json } from '../model.ts';
import { without } from '../rest.ts';
import { LAYER_ELEMENTS, type OtherElement } from '../xml-names.ts';
import {
  LAYER_DEFAULTS,
  LAYER_ORDER,
  MAP_ORDER,
  OBJECT_DEFAULTS,
  OBJECT_ORDER,
  PROPERTY_ORDER,
  TILE_ORDER,
  TILESET_ORDER,
} from './xml-attributes.ts';

type Attributes = Record<string, string | number>;

const IMAGE_KEYS = ['image', 'imagewidth', 'imageheight', 'transparentcolor'];

/** A map, a tileset or a template, from the shape of Tiled's JSON. */
export function toXml(file: Json): Uint8Array {
  if (file.type === 'tileset') return writeXml(tileset(file, false));
  if (file.type === 'template') {
    const children = [
      ...optional(file.tileset, (each) => tileset(each, false)),
      ...optional(file.object, (each) => object(each, false)),
    ];
    return writeXml(node('template', without(file, ['type']), { children }));
  }
  // For compatibility, maps that are made here keep some attributes even when these have their default values.
  const isOwn = list(file.properties).some(({ name }) => name === 'tilewright:level');
  const children = [
    ...list(file.tilesets).map((each) => tileset(each, isOwn)),
    ...list(file.layers).map((each) => layer(each, isOwn)),
  ];
  const fields = without(file, ['type']);
  return writeXml(
    node('map', fields, {
      order: MAP_ORDER,
      defaults: { compressionlevel: -1 },
      first: editorSettings(file),
      children,
    }),
  );
}

function list(value: unknown): Json[] {
  return Array.isArray(value) ? (value as Json[]) : [];
}

function optional(value: unknown, write: (part: Json) => XmlNode): XmlNode[] {
  return typeof value === 'object' && value !== null ? [write(value as Json)] : [];
}

interface NodeOptions {
  order?: readonly string[];
  defaults?: Json;
  /** Before its properties, and after them. */
  first?: XmlNode[];
  children?: XmlNode[];
}

/** Every plain value becomes an attribute. */
function node(name: string, part: Json, { order, defaults, first = [], children = [] }: NodeOptions = {}): XmlNode {
  const content = [
    ...first,
    ...wrapped(
      'properties',
      list(part.properties).map((each) => property('property', each)),
    ),
    ...children,
  ];
  return element(name, attributes(part, order, defaults), [...content, ...otherElements(part)]);
}

function attributes(part: Json, order: readonly string[] = [], defaults: Json = {}): Attributes {
  const written = [...new Set([...order, ...Object.keys(part)])].flatMap((key) => {
    const value = typeof part[key] === 'boolean' ? Number(part[key]) : part[key];
    const isPlain = typeof value === 'string' || typeof value === 'number';
    return isPlain && part[key] !== defaults[key] && /^[\p{L}_][\p{L}\d_.:-]*$/u.test(key)
      ? [[key, value] as const]
      : [];
  });
  return Object.fromEntries(written);
}

function wrapped(name: string, nodes: XmlNode[]): XmlNode[] {
  return nodes.length > 0 ? [element(name, {}, nodes)] : [];
}

function otherElements({ $elements }: Json): XmlNode[] {
  const write = ({ name, attributes: own, content }: OtherElement): XmlNode =>
    element(name, own, typeof content === 'string' ? content || [] : content.map(write));
  return Array.isArray($elements) ? ($elements as OtherElement[]).map(write) : [];
}

function property(name: string, { value, $members, ...part }: Json): XmlNode {
  const type = part.type ?? typeOf(value);
  const head = attributes({ ...part, type }, PROPERTY_ORDER, { type: 'string' });
  if (Array.isArray(value))
    return element(
      name,
      head,
      list(value).map((item) => property('item', item)),
    );
  if (typeof value === 'object' && value !== null) {
    const members =
      $members ?? Object.entries<unknown>({ ...value }).map(([key, inner]) => ({ name: key, value: inner }));
    return element(
      name,
      head,
      wrapped(
        'properties',
        list(members).map((member) => property('property', member)),
      ),
    );
  }
  const text =
    typeof value === 'number' || typeof value === 'boolean' || typeof value === 'string' ? String(value) : '';
  if (part.$elements) return element(name, head, otherElements(part));
  return part.$isText ? element(name, head, text) : element(name, attributes({ ...head, value: text }, PROPERTY_ORDER));
}

/** JSON does not give the types of a class's members. */
function typeOf(value: unknown): string {
  if (typeof value === 'number') return Number.isInteger(value) ? 'int' : 'float';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'list' : 'class';
  return typeof value === 'boolean' ? 'bool' : 'string';
}

function editorSettings(owner: Json): XmlNode[] {
  return optional(owner.editorsettings, (settings) =>
    node('editorsettings', settings, { children: ['chunksize', 'export'].flatMap((name) => simple(settings, name)) }),
  );
}

/** The child of this name, if `owner` has it. */
function simple(owner: Json, name: string): XmlNode[] {
  return optional(owner[name], (part) => node(name, part));
}

function image({ image: source, imagewidth: width, imageheight: height, transparentcolor, $image }: Json): XmlNode[] {
  const trans = typeof transparentcolor === 'string' ? transparentcolor.replace('#', '') : undefined;
  return source || $image
    ? [node('image', { source: source || undefined, trans, width, height, ...($image as Json | undefined) })]
    : [];
}

function tileset(part: Json, isOwn: boolean): XmlNode {
  const first = [
    ...editorSettings(part),
    ...['tileoffset', 'grid', 'transformations'].flatMap((name) => simple(part, name)),
  ];
  const children = [
    ...image(part),
    ...wrapped(
      'terraintypes',
      list(part.terrains).map((terrain) => node('terrain', terrain)),
    ),
    ...list(part.tiles).map(tile),
    ...wrapped('wangsets', list(part.wangsets).map(wangSet)),
  ];
  const fields = without(part, ['type', ...IMAGE_KEYS]);
  return node('tileset', fields, {
    order: isOwn ? [] : TILESET_ORDER,
    defaults: { spacing: 0, margin: 0 },
    first,
    children,
  });
}

function tile(part: Json): XmlNode {
  const terrain = Array.isArray(part.terrain)
    ? part.terrain.map((index) => (index === -1 ? '' : String(index))).join()
    : undefined;
  const children = [
    ...image(part),
    ...optional(part.objectgroup, (group) => layer({ ...group, type: 'objectgroup' }, false)),
    ...wrapped(
      'animation',
      list(part.animation).map((frame) => node('frame', frame)),
    ),
  ];
  return node('tile', { ...without(part, IMAGE_KEYS), terrain }, { order: TILE_ORDER, children });
}

function wangSet(part: Json): XmlNode {
  const order = ['name', 'class'];
  const colors = (key: string, name: string): XmlNode[] => list(part[key]).map((color) => node(name, color, { order }));
  const children = [
    ...colors('colors', 'wangcolor'),
    ...colors('edgecolors', 'wangedgecolor'),
    ...colors('cornercolors', 'wangcornercolor'),
    ...list(part.wangtiles).map((each) =>
      node(
        'wangtile',
        { ...each, wangid: String(each.wangid) },
        { defaults: { hflip: false, vflip: false, dflip: false } },
      ),
    ),
  ];
  return element('wangset', attributes(part, order), [
    ...children,
    ...wrapped(
      'properties',
      list(part.properties).map((each) => property('property', each)),
    ),
    ...otherElements(part),
  ]);
}

function layer(part: Json, isOwn: boolean): XmlNode {
  const fields = without(part, ['type', 'data', 'encoding', 'compression', ...IMAGE_KEYS]);
  const defaults = { ...LAYER_DEFAULTS, ...(!isOwn && { name: '', visible: true, opacity: 1 }) };
  const children = [
    ...(part.type === 'tilelayer' ? [layerData(part)] : []),
    ...list(part.objects).map((each) => object(each, isOwn)),
    ...list(part.layers).map((each) => layer(each, isOwn)),
  ];
  // Without an offset, Tiled would read an image layer's x and y as its offset.
  if (part.type === 'imagelayer' && (part.x || part.y)) fields.offsetx ??= 0;
  return node(LAYER_ELEMENTS.get(part.type) ?? 'layer', fields, {
    order: LAYER_ORDER,
    defaults,
    first: image(part),
    children,
  });
}

function layerData(part: Json): XmlNode {
  const { encoding, compression, $data, chunks } = part;
  const content = ({ data, width }: Json): XmlNode[] | string => {
    if (!(data instanceof Uint32Array)) return String(data);
    if (encoding === 'xml') return Array.from(data, (gid) => element('tile', { gid: gid || undefined }));
    const columns = Math.max(1, Number(width));
    const rows = Array.from({ length: data.length / columns }, (_, y) =>
      data.subarray(y * columns, (y + 1) * columns).join(),
    );
    return `\n${rows.join(',\n')}\n`;
  };
  const head = attributes({ encoding, compression, ...($data as Json | undefined) }, [], {
    encoding: 'xml',
    compression: '',
  });
  if (!chunks) return element('data', head, content(part));
  return element(
    'data',
    head,
    list(chunks).map((chunk) => element('chunk', attributes(without(chunk, ['data'])), content(chunk))),
  );
}

function object(part: Json, isOwn: boolean): XmlNode {
  const points = (line: unknown): string =>
    list(line)
      .map(({ x, y }) => `${String(x)},${String(y)}`)
      .join(' ');
  const children = [
    ...['point', 'ellipse', 'capsule'].flatMap((name) => (part[name] ? [element(name)] : [])),
    ...['polygon', 'polyline'].flatMap((name) => (part[name] ? [element(name, { points: points(part[name]) })] : [])),
    ...optional(part.text, ({ text, ...style }) => element('text', attributes(style), String(text))),
  ];
  // An instance says only what differs from its template, which may be a default value.
  const defaults = part.template ? {} : { ...OBJECT_DEFAULTS, ...(!isOwn && { name: '' }) };
  return node('object', without(part, ['point', 'ellipse', 'capsule']), { order: OBJECT_ORDER, defaults, children });
}
