import { freeId } from '../../free-id.ts';
import type { PackContent } from '../../pack/model.ts';
import { referencesIn } from '../../pack/references.ts';
import { basename, extname, parse } from '../../paths.ts';
import { kinds } from '../../puzzles/registry.ts';
import { safeFileName } from '../file-names.ts';

export const DATA_FILE = 'pack.json';
export const ATLAS_FILE = 'atlas.json';
export const ATLAS_IMAGE = 'atlas.png';

/** The designer's pictures for pieces are copied beside the export. This gives each copy's name, by its image's path. */
export function copyNames({ definitions, images }: PackContent): Map<string, string> {
  const named = referencesIn({ definitions }, kinds).image;
  const copied = new Set(images.filter(({ id }) => named.has(id)).map(({ path }) => path));
  const others = images.filter(({ path }) => !copied.has(path)).map(({ path }) => basename(path));
  // Windows and macOS ignore letter case.
  const taken = new Set([DATA_FILE, ATLAS_FILE, ATLAS_IMAGE, ...others].map((name) => parse(name).name.toLowerCase()));
  return new Map(
    [...copied].map((path) => {
      const safe = safeFileName(basename(path));
      const { name } = parse(safe);
      const free = freeId(name.toLowerCase(), taken);
      taken.add(free);
      return [path, free === name.toLowerCase() ? safe : free + extname(safe)];
    }),
  );
}
