import { freeId } from '../../../free-id.ts';
import { parse } from '../../../paths.ts';
import { safeFileName } from '../../file-names.ts';
import type { ImageNamer } from './model.ts';

const LONGEST_STEM = 64;
const LONGEST_SOURCE = 48;

/** Gives out names for the files of one folder, which differ in more than their letter case. */
export class FileNames {
  private readonly taken: Set<string>;

  constructor(reserved: readonly string[] = []) {
    this.taken = new Set(reserved.map((name) => safeFileName(name).toLowerCase()));
  }

  take(wanted: string): string {
    const { name, ext } = parse(wanted);
    const stem = safeFileName(name.slice(0, LONGEST_STEM));
    const stems = new Set(
      [...this.taken].filter((each) => each.endsWith(ext.toLowerCase())).map((each) => parse(each).name),
    );
    const suffix = freeId(stem.toLowerCase(), stems).slice(stem.toLowerCase().length);
    const free = safeFileName(stem + suffix + ext);
    this.taken.add(free.toLowerCase());
    return free;
  }

  readonly drawnImage: ImageNamer = (source, { width, height }) =>
    this.take(`${safeFileName(source.slice(0, LONGEST_SOURCE)).toLowerCase()}-${width}x${height}.png`);
}
