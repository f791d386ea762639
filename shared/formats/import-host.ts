import { sheetTile, slotsIn } from '../autotile/sheet-tiles.ts';
import { tileRef, type TileRef } from '../autotile/tile-ref.ts';
import { withColorKey } from '../draw/color-key.ts';
import { Compositor } from '../draw/compositor.ts';
import type { Bitmap } from '../draw/scene.ts';
import { InputError } from '../errors.ts';
import { safeFileName } from './file-names.ts';
import { roundTripThrough } from './json/stated-fields.ts';
import { findImporter } from './registry.ts';
import { csvExporter, textImporter } from './text/index.ts';
import { recognizeMap } from './tiled/recognize.ts';
import { rowsOf } from '../grid/grid.ts';
import { contextOf, type PackArt, type PackContext } from '../pack/context.ts';
import { attempt } from '../pack/merge/attempt.ts';
import type { ImportHost, Origin, RoundTrip } from '../pack/merge/updates/model.ts';
import { isSamePicture, looksTheSame } from '../pack/merge/updates/pictures.ts';
import { createPack, type ImageRef } from '../pack/model.ts';
import { basename, extname } from '../paths.ts';
import { builtInKinds } from '../puzzles/registry.ts';

/** `files` holds the images of the pack and of the import. */
export function importHost(context: PackContext, files: ReadonlyMap<string, { bitmap?: Bitmap }>): ImportHost {
  // The formats that make a round trip draw nothing.
  const art: PackArt = { ...contextOf(context), imageIds: [], bitmap: () => undefined };
  const bitmapOf = ({ path, colorKey }: ImageRef): Bitmap | undefined => {
    const bitmap = files.get(path)?.bitmap;
    return bitmap && withColorKey(bitmap, colorKey);
  };
  return {
    isSamePicture: (ours, theirs) => isSamePicture(ours, theirs, (path) => files.get(path)?.bitmap),
    hasSameTiles(ours, theirs) {
      const [own, other] = [ours, theirs].map(({ image }) => bitmapOf(image));
      if (!own || !other) return false;
      const size = { width: theirs.sheet.tileWidth, height: theirs.sheet.tileHeight };
      const [ourTile, theirTile] = [own, other].map((bitmap, index) => {
        const compositor = new Compositor({ imageIds: [], bitmap: () => bitmap });
        return (tile: TileRef) => compositor.tile(sheetTile([ours, theirs][index].sheet, tile), size);
      });
      const tiles = rowsOf(slotsIn(ours.sheet, own), (column, row) => tileRef(column, row)).flat();
      return tiles.every((tile) => looksTheSame(ourTile(tile), theirTile(tile)));
    },
    roundTrip: (origin) => (origin.stated ? roundTripThrough(origin.stated, art) : roundTripOf(origin, art)),
    recognize: recognizeMap,
    isFileOf: ({ path }, { id }) => safeFileName(id + extname(path)) === basename(path),
  };
}

/** Text grids and the kinds' own formats hold only part of a level, and need no other file. */
function roundTripOf({ path }: Origin, art: PackArt): RoundTrip | undefined {
  const importer = findImporter(path)?.updatesAs ?? findImporter(path);
  const own = builtInKinds
    .flatMap(({ exporters = [] }) => exporters)
    .find(({ format }) => importer?.extensions.includes(format));
  const exporter = importer === textImporter ? csvExporter : own;
  if (!importer || !exporter) return undefined;
  const unused = (): never => {
    throw new Error(`The format "${exporter.format}" was expected to stand alone`);
  };
  return (level) => {
    if (exporter.refusal?.(level, art)) return undefined;
    const tools = {
      encodePng: unused,
      encodePngStrips: unused,
      deflate: unused,
      gzip: unused,
      readFile: unused,
      fileExists: unused,
      playerTemplate: unused,
      notationFont: unused,
    };
    const read = attempt(() => {
      const bytes = exporter
        .files({ pack: createPack('', [level]), allLevels: [level], art, scale: 1, ...tools })[0]
        .bytes();
      if (bytes instanceof Promise) return unused();
      return importer.read({ path, bytes, kind: level.kind, readFile: unused, readImage: unused, inflate: unused });
    });
    return read instanceof InputError ? undefined : read.levels[0];
  };
}
