import { InputError, within } from '../../errors.ts';
import { requireLevelCount } from '../../limits.ts';
import { msg, type Localizable } from '../../messages.ts';
import { requireLevelSize } from '../../pack/level.ts';
import type { Level } from '../../pack/model.ts';
import { decodeImport } from '../../text.ts';
import { element, fitsInXml, writeXml, type XmlNode } from '../../xml-writer.ts';
import { childElements, readXml, type XmlElement } from '../../xml.ts';
import type { Exporter, Importer } from '../file-format.ts';
import { cellsOf, levelFromCells, lostInCells } from './cells.ts';
import { linkFormat, MAX_PICTURE, WALL_CELL, type LinkLevel } from './level.ts';

/*
 * The `levelinfo.plist` of link games built on the classic cocos2d-x tutorial. The game keeps its first row and column
 * empty, so `total_x` and `total_y` are one more than the level's size, and it lists rows from the bottom.
 */

const GAME_PICTURES = 20;
const FIELDS = ['total_x', 'total_y', 'imageidarr'];

export const plistImporter: Importer = {
  label: msg('cocos2d-x link levels'),
  rank: 30,
  extensions: ['plist'],
  read({ bytes, encoding }) {
    if (String.fromCharCode(...bytes.subarray(0, 6)) === 'bplist') {
      throw new InputError(msg('this is a binary plist; convert it with `plutil -convert xml1` and try again'));
    }
    const root = readXml(decodeImport(bytes, encoding));
    const [top] = childElements(root);
    if (root.name !== 'plist' || top?.name !== 'dict')
      throw new InputError(msg('this is not a plist that holds a dictionary'));
    const entries = entriesOf(top);
    requireLevelCount(entries.size);

    const notes: Localizable[] = [];
    const levels = [...entries].flatMap(([id, value]) => {
      if (value.name === 'dict')
        return [within(msg('level "{id}"', { id }), () => readLevel(id, entriesOf(value), notes))];
      notes.push(msg('Left out "{id}", which is not a level.', { id }));
      return [];
    });
    if (levels.length === 0) throw new InputError(msg('there are no levels in the file'));
    return { levels, tilesets: [], images: [], notes };
  },
};

function entriesOf(dictionary: XmlElement): Map<string, XmlElement> {
  const children = childElements(dictionary);
  const entries = new Map<string, XmlElement>();
  for (let at = 0; at < children.length; at += 2) {
    const [key, value] = [children[at], children.at(at + 1)];
    if (key.name !== 'key') throw new InputError(msg('a <{name}> stands where a <key> should', { name: key.name }));
    const name = key.text.trim();
    if (!value || value.name === 'key') throw new InputError(msg('the key "{name}" has no value', { name }));
    if (entries.has(name)) throw new InputError(msg('the key "{name}" comes twice', { name }));
    entries.set(name, value);
  }
  return entries;
}

function readLevel(id: string, fields: ReadonlyMap<string, XmlElement>, notes: Localizable[]): LinkLevel {
  if (id === '') throw new InputError(msg('its key is empty'));
  const field = <Value>(name: string, read: (value: XmlElement) => Value): Value => {
    const value = fields.get(name);
    if (!value)
      throw new InputError(
        msg('"{name}" is missing; only the levels of a link game can be imported from a plist', { name }),
      );
    return within(name, () => read(value));
  };
  const size = { width: field('total_x', wholeNumber) - 1, height: field('total_y', wholeNumber) - 1 };
  requireLevelSize(linkFormat, size);
  const { width, height } = size;

  const pictures = field('imageidarr', (array) => {
    if (array.name !== 'array') throw new InputError(msg('this is a <{name}>, not an <array>', { name: array.name }));
    const items = childElements(array);
    const spare = items.length - width * height;
    if (spare < 0) {
      throw new InputError(
        msg('it has {ids, plural, one {# id} other {# ids}}, and a {width}×{height} level needs {cells}', {
          ids: items.length,
          width,
          height,
          cells: width * height,
        }),
      );
    }
    if (spare > 0)
      notes.push(
        msg(
          'Level {id}: left out {spare, plural, one {# picture id} other {# picture ids}} past the end of the board.',
          { id, spare },
        ),
      );
    return items
      .slice(0, width * height)
      .map((item, index) => within(msg('entry {number}', { number: index + 1 }), () => pictureOf(item)));
  });

  const unknown = [...fields.keys()].filter((name) => !FIELDS.includes(name));
  if (unknown.length > 0) notes.push(msg('Level {id}: left out {unknown}.', { id, unknown }));
  if (pictures.some((picture) => picture > GAME_PICTURES)) {
    notes.push(
      msg('Level {id}: pictures above {limit} show their number until you give them art.', {
        id,
        limit: GAME_PICTURES,
      }),
    );
  }
  const rows = Array.from({ length: height }, (_, row) => pictures.slice(row * width, (row + 1) * width));
  return levelFromCells(rows.reverse(), {}, { id });
}

function wholeNumber({ name, text }: XmlElement): number {
  if (!['integer', 'string', 'real'].includes(name))
    throw new InputError(msg('this is a <{name}>, not a number', { name }));
  if (!/^\s*[+-]?\d+(\.0*)?\s*$/.test(text))
    throw new InputError(msg('"{text}" is not a whole number', { text: text.slice(0, 40) }));
  return Number(text);
}

function pictureOf(item: XmlElement): number {
  const picture = wholeNumber(item);
  if (picture < 0 || picture > MAX_PICTURE)
    throw new InputError(msg('{picture} is not a picture id from 0 to {limit}', { picture, limit: MAX_PICTURE }));
  return picture;
}

export const plistExporter: Exporter = {
  format: 'plist',
  label: msg('cocos2d-x levelinfo.plist'),
  rank: 60,
  description: msg('Every link level in one file, for games built on the classic cocos2d-x tutorial.'),
  refusal(level) {
    if (!isLink(level)) return msg('the plist holds only link levels');
    if (!fitsInXml(level.id)) return msg('its id has a character that XML cannot hold');
    const highest = Math.max(...cellsOf(level).flat());
    return highest > GAME_PICTURES
      ? msg('the game knows only pictures 1 to {limit}, not {highest}', { limit: GAME_PICTURES, highest })
      : null;
  },
  omits: (level) =>
    isLink(level) ? [...(cellsOf(level).flat().includes(WALL_CELL) ? [msg('walls')] : []), ...lostInCells(level)] : [],
  files: ({ pack }) => [
    {
      name: 'levelinfo.plist',
      bytes() {
        const levels = dictionary(pack.levels.filter(isLink).map((level) => [level.id, writeLevel(level)]));
        return writeXml(element('plist', { version: '1.0' }, [levels]));
      },
    },
  ],
};

function isLink(level: Level): level is LinkLevel {
  return level.kind === linkFormat.name;
}

function writeLevel(level: LinkLevel): XmlNode {
  const integer = (value: number): XmlNode => element('integer', {}, String(value));
  const pictures = cellsOf(level).reverse().flat();
  return dictionary([
    ['total_x', integer(level.width + 1)],
    ['total_y', integer(level.height + 1)],
    [
      'imageidarr',
      element(
        'array',
        {},
        pictures.map((picture) => integer(Math.max(0, picture))),
      ),
    ],
  ]);
}

function dictionary(entries: readonly [key: string, value: XmlNode][]): XmlNode {
  return element(
    'dict',
    {},
    entries.flatMap(([key, value]) => [element('key', {}, key), value]),
  );
}
