import type { ExportContext } from '../../../puzzles/file-format.ts';
import { element, writeXml, type XmlNode } from '../../../xml-writer.ts';
import { bytesOf, encodeBase64 } from '../base64.ts';
import type { TiledProperty } from '../model.ts';
import type { LayerToWrite, MapToWrite, ObjectToWrite } from './map.ts';
import type { WangSetToWrite } from './model.ts';

export function toXml(map: MapToWrite, { deflate }: ExportContext): Uint8Array {
  const { version, orientation, renderorder, width, height, tilewidth, tileheight, nextlayerid, nextobjectid } = map;
  const size = { width, height, tilewidth, tileheight };
  return writeXml(
    element('map', { version, orientation, renderorder, ...size, infinite: 0, nextlayerid, nextobjectid }, [
      ...properties(map.properties),
      ...map.tilesets.map(tileset),
      ...map.layers.map((each) => layer(each, deflate)),
    ]),
  );
}

function properties(list: readonly TiledProperty[] = []): XmlNode[] {
  const nodes = list.map(({ name, type, value }) =>
    element('property', { name, type: type === 'string' ? undefined : type, value: String(value) }),
  );
  return nodes.length > 0 ? [element('properties', {}, nodes)] : [];
}

function tileset(source: MapToWrite['tilesets'][number]): XmlNode {
  const { image, imagewidth, imageheight, properties: own, tiles = [], wangsets = [], ...attributes } = source;
  return element('tileset', attributes, [
    ...properties(own),
    element('image', { source: image, width: imagewidth, height: imageheight }),
    ...tiles.map((tile) => element('tile', tile)),
    ...(wangsets.length > 0 ? [element('wangsets', {}, wangsets.map(wangSet))] : []),
  ]);
}

function wangSet({ colors, wangtiles, ...attributes }: WangSetToWrite): XmlNode {
  return element('wangset', attributes, [
    ...colors.map((color) => element('wangcolor', color)),
    ...wangtiles.map(({ tileid, wangid }) => element('wangtile', { tileid, wangid: wangid.join() })),
  ]);
}

function layer(source: LayerToWrite, deflate: ExportContext['deflate']): XmlNode {
  const { id, name, opacity } = source;
  const shown = { visible: Number(source.visible), opacity, locked: source.locked && 1 };
  if (source.type === 'objectgroup') return element('objectgroup', { id, name, ...shown }, source.objects.map(object));
  const data = encodeBase64(deflate(bytesOf(source.data)));
  return element('layer', { id, name, width: source.width, height: source.height, ...shown }, [
    ...properties(source.properties),
    element('data', { encoding: 'base64', compression: 'zlib' }, data),
  ]);
}

function object({ id, name, type, x, y, properties: own }: ObjectToWrite): XmlNode {
  return element('object', { id, name, type, x, y }, [...properties(own), element('point')]);
}
