import type { Grid, Point, Rect, Size } from '../../../grid/grid.ts';
import { boundsOf, contains, forEachCell, intersect, unionOf } from '../../../grid/rect.ts';
import type { MapLayer } from '../../../map/layers.ts';
import type { MapSettings } from '../../../map/settings.ts';
import type { ExportContext } from '../../../puzzles/file-format.ts';
import { bytesOf, encodeBase64 } from '../base64.ts';
import type { Json, Syntax } from '../model.ts';
import { noteOf } from '../rest.ts';
import type { Destination } from './model.ts';

const USUAL_CHUNK = { width: 16, height: 16 };

export type Compressors = Pick<ExportContext, 'deflate' | 'gzip'>;

interface Encoding {
  /** The fields that are written next to the data. */
  fields: Json;
  encode(gids: Uint32Array): Uint32Array | string;
}

/** For a map that was made here: a list in JSON, which Phaser needs, and zlib in XML. */
export function usualEncoding(syntax: Syntax, compressors: Compressors): Encoding {
  return encodingNamed(syntax === 'xml' ? { encoding: 'base64', compression: 'zlib' } : {}, syntax, compressors);
}

function encodingNamed({ encoding, compression }: Json, syntax: Syntax, { deflate, gzip }: Compressors): Encoding {
  if (encoding !== 'base64') {
    return { fields: syntax === 'xml' ? { encoding: encoding ?? 'csv' } : {}, encode: (gids) => gids };
  }
  if (!compression) return { fields: { encoding, compression }, encode: (gids) => encodeBase64(bytesOf(gids)) };
  // There is no encoder for zstd here, so such a layer becomes zlib.
  const [name, compress] = compression === 'gzip' ? ['gzip', gzip] : ['zlib', deflate];
  return { fields: { encoding, compression: name }, encode: (gids) => encodeBase64(compress(bytesOf(gids))) };
}

/** A layer keeps its original encoding. A new layer uses that of the map's other layers. */
export function encodingOf(
  settings: MapSettings,
  layer: MapLayer,
  { syntax, keepsEncoding }: Destination,
  compressors: Compressors,
): Encoding {
  if (!keepsEncoding || !noteOf(settings, '$syntax')) return usualEncoding(syntax, compressors);
  const model = [layer, ...settings.layers].find(({ tiled }) => tiled?.encoding);
  return encodingNamed(model?.tiled ?? {}, syntax, compressors);
}

/** A tile layer's place and size, and its data or chunks. */
export function writeCells(
  settings: MapSettings,
  layer: MapLayer,
  gids: Grid<Uint32Array>,
  encoding: Encoding,
  syntax: Syntax,
): { area: Json; content: Json } {
  if (settings.origin) {
    const chunks = chunksOf(gids, settings.origin, noteOf(settings, '$chunk') ?? USUAL_CHUNK);
    const { x: startx, y: starty, ...covered } = unionOf(chunks);
    const size = syntax === 'json' ? { ...covered, startx, starty } : settings.origin.size;
    const encoded = chunks.map(({ cells, ...area }) => ({ ...area, data: encoding.encode(cells) }));
    return { area: { x: 0, y: 0, ...size }, content: { ...encoding.fields, chunks: encoded } };
  }
  const { cells, ...area } = inOriginalArea(layer, gids) ?? { x: 0, y: 0, ...gids };
  return { area, content: { ...encoding.fields, data: encoding.encode(cells) } };
}

type Patch = Rect & Grid<Uint32Array>;

/** The gids of `area`, which may reach outside the grid. */
function cut(gids: Grid<Uint32Array>, area: Rect): Uint32Array {
  const cells = new Uint32Array(area.width * area.height);
  const inside = intersect(area, boundsOf(gids));
  for (let y = inside.y; inside.width > 0 && y < inside.y + inside.height; y++) {
    const start = y * gids.width + inside.x;
    cells.set(gids.cells.subarray(start, start + inside.width), (y - area.y) * area.width + inside.x - area.x);
  }
  return cells;
}

function chunksOf(gids: Grid<Uint32Array>, origin: Point, { width, height }: Size): Patch[] {
  const chunks: Patch[] = [];
  for (let y = Math.floor(origin.y / height) * height; y < origin.y + gids.height; y += height) {
    for (let x = Math.floor(origin.x / width) * width; x < origin.x + gids.width; x += width) {
      const cells = cut(gids, { x: x - origin.x, y: y - origin.y, width, height });
      if (cells.some(Boolean)) chunks.push({ x, y, width, height, cells });
    }
  }
  return chunks;
}

/** An old layer that did not cover its map stays so, until it is painted outside or the map is resized. */
function inOriginalArea(layer: MapLayer, gids: Grid<Uint32Array>): Patch | undefined {
  const original = noteOf(layer, '$area');
  if (original?.map.width !== gids.width || original.map.height !== gids.height) return undefined;
  const { x, y, width, height } = original;
  const painted: Rect[] = [{ x, y, width, height }];
  forEachCell(boundsOf(gids), (column, row) => {
    if (painted.length === 1 && gids.cells[row * gids.width + column] && !contains(original, column, row))
      painted.push(boundsOf(gids));
  });
  const area = unionOf(painted);
  const cells = cut(gids, area);
  for (const [column, row, gid] of original.outside) cells[(row - area.y) * area.width + column - area.x] = gid;
  return { ...area, cells };
}
