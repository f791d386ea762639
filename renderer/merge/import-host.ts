import type { Bitmap } from '../../shared/draw/scene.ts';
import { InputError } from '../../shared/errors.ts';
import { safeFileName } from '../../shared/formats/file-names.ts';
import { findImporter } from '../../shared/formats/registry.ts';
import { csvExporter, textImporter } from '../../shared/formats/text/index.ts';
import type { PackArt } from '../../shared/pack/context.ts';
import { attempt } from '../../shared/pack/merge/attempt.ts';
import type { ImportHost, Origin, RoundTrip } from '../../shared/pack/merge/updates/model.ts';
import { createPack } from '../../shared/pack/model.ts';
import { basename, extname } from '../../shared/paths.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import type { FilesByPath } from '../art/image-files.ts';

/** `files` holds the images of the pack and of the import. */
export function importHost(art: PackArt, files: FilesByPath): ImportHost {
  return {
    isSamePicture(ours, theirs) {
      if (ours.path === theirs.path) return true;
      const [own, other] = [ours, theirs].map(({ path }) => files.get(path)?.bitmap);
      // A pack is often sent without its images.
      if (!other) return ours.id === theirs.id && basename(ours.path) === basename(theirs.path);
      // An export to Tiled adds rows of tiles below a sheet's own.
      const mayBeLonger = theirs.id.startsWith('tiled/');
      return own !== undefined && startsWith(other, own) && (mayBeLonger || own.height === other.height);
    },
    roundTrip: (origin) => roundTripOf(origin, art),
    isFileOf: ({ path }, { id }) => safeFileName(id + extname(path)) === basename(path),
  };
}

/** Pixels that cannot be seen are equal, whatever their colour. */
function startsWith(long: Bitmap, short: Bitmap): boolean {
  if (long.width !== short.width || long.height < short.height) return false;
  const isHidden = ({ data }: Bitmap, index: number): boolean => data[index | 3] === 0;
  return short.data.every(
    (value, index) => value === long.data[index] || (isHidden(short, index) && isHidden(long, index)),
  );
}

/** Text grids and the kinds' own formats hold only part of a level, and need no other file. */
function roundTripOf({ path }: Origin, art: PackArt): RoundTrip | undefined {
  const importer = findImporter(path);
  const own = kinds
    .flatMap(({ exporters = [] }) => exporters)
    .find(({ format }) => importer?.extensions.includes(format));
  const exporter = importer === textImporter ? csvExporter : own;
  if (!importer || !exporter) return undefined;
  const unused = (): never => {
    throw new Error(`The format "${exporter.format}" was expected to stand alone`);
  };
  return (level) => {
    if (exporter.refusal?.(level)) return undefined;
    const tools = { encodePng: unused, encodePngStrips: unused, deflate: unused, playerTemplate: unused };
    const read = attempt(() => {
      const bytes = exporter.files({ pack: createPack('', [level]), art, scale: 1, ...tools })[0].bytes();
      if (bytes instanceof Promise) return unused();
      return importer.read({ path, bytes, kind: level.kind, readFile: unused, readImage: unused, inflate: unused });
    });
    return read instanceof InputError ? undefined : read.levels[0];
  };
}
