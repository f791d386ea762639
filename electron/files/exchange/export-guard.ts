import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { InputError } from '../../../shared/errors.ts';
import { msg } from '../../../shared/messages.ts';
import { basename, dirname, join } from '../../../shared/paths.ts';
import { digestOf } from '../digest.ts';
import { diskError } from '../disk-error.ts';
import { realPath } from '../locations.ts';
import { readRecord, writeRecord } from '../records.ts';

const REMEMBERED_FOLDERS = 500;
const NAMED_FILES = 5;

/** Of files' contents, by name. */
export type Digests = ReadonlyMap<string, string>;

/** A file is an export's own while it holds exactly what an export wrote there. Any other is foreign. */
export interface ExistingFiles {
  own: string[];
  foreign: string[];
}

/** Foreign files that an export replaced, and the folder that has their copies. */
export interface Replaced {
  files: string[];
  backup: string;
}

export class ForeignFilesError extends InputError {
  constructor(
    readonly files: string[],
    folder: string,
  ) {
    const names = files.length > NAMED_FILES ? [...files.slice(0, NAMED_FILES), '…'] : files;
    super(
      msg(
        'nothing was written, as that would replace {n, plural, one {# file} other {# files}} that Tilewright did not write: {names}',
        { n: files.length, names },
      ),
      [folder],
    );
  }
}

export function exportBackupRoot(dataFolder: string): string {
  return join(dataFolder, 'replaced-by-export');
}

/**
 * Records what exports wrote into one folder, and stops them from destroying other files. The record is kept elsewhere.
 */
export class ExportGuard {
  private readonly record: string;

  /** `dataFolder` is the user's own folder for Tilewright's data. */
  constructor(
    private readonly dataFolder: string,
    private readonly folder: string,
    private readonly mayReplace: (name: string) => boolean = () => false,
  ) {
    this.record = join(dataFolder, 'exports', `${digestOf(realPath(folder)).slice(0, 16)}.json`);
  }

  /** `made` is what is about to be written. A file that holds that already loses nothing, so it counts as own. */
  async existing(names: readonly string[], made?: Digests): Promise<ExistingFiles> {
    const written = new Set((await this.written()).values());
    const found: ExistingFiles = { own: [], foreign: [] };
    for (const name of names) {
      const path = join(this.folder, name);
      const entry = lstatSync(path, { throwIfNoEntry: false });
      if (!entry) continue;
      const digest = entry.isFile() ? await readFile(path).then(digestOf, () => '') : '';
      found[written.has(digest) || digest === made?.get(name) ? 'own' : 'foreign'].push(name);
    }
    return found;
  }

  /** Just before files are put in place: backs up the foreign ones, or throws if any may not be replaced. */
  async clearWayFor(made: Digests): Promise<Replaced | undefined> {
    const { foreign } = await this.existing([...made.keys()], made);
    if (foreign.length === 0) return undefined;
    if (!foreign.every(this.mayReplace)) throw new ForeignFilesError(foreign, this.folder);
    return { files: foreign, backup: this.backUp(foreign) };
  }

  /** Without this record, the next export only asks more often than needed. So a failure here is ignored. */
  async remember(made: Digests): Promise<void> {
    try {
      const written = await this.written();
      mkdirSync(dirname(this.record), { recursive: true });
      await writeRecord(this.record, [...new Map([...written, ...made])]);
      if (written.size === 0) forgetOldest(dirname(this.record));
    } catch (error) {
      if (!(diskError(this.record, error) instanceof InputError)) throw error;
    }
  }

  private async written(): Promise<Digests> {
    return new Map(await readRecord(this.record, z.array(z.tuple([z.string(), z.string()]))));
  }

  private backUp(names: readonly string[]): string {
    const root = exportBackupRoot(this.dataFolder);
    const time = new Date().toISOString().slice(0, 19).replace('T', '_').replaceAll(':', '-');
    let place = root;
    try {
      mkdirSync(root, { recursive: true });
      const backup = join(
        mkdtempSync(join(root, `${time}_${basename(realPath(this.folder)).replace(':', '').slice(0, 40)}_`)),
      );
      for (const name of names) {
        place = join(this.folder, name);
        // Replacing a link leaves the file behind it alone, and on Windows a link cannot be copied.
        if (lstatSync(place).isFile()) copyFileSync(place, join(backup, name));
        else if (lstatSync(place).isSymbolicLink())
          writeFileSync(join(backup, `${name}.link.txt`), readlinkSync(place));
      }
      return backup;
    } catch (error) {
      const cause = diskError(place, error);
      if (!(cause instanceof InputError)) throw cause;
      throw new InputError(msg('no backup could be made, so nothing was written: {cause}', { cause: cause.problem }), [
        place,
      ]);
    }
  }
}

function forgetOldest(records: string): void {
  const paths = readdirSync(records).map((name) => join(records, name));
  if (paths.length <= REMEMBERED_FOLDERS) return;
  const byAge = paths.map((path) => ({ path, time: statSync(path).mtimeMs })).sort((a, b) => b.time - a.time);
  for (const { path } of byAge.slice(REMEMBERED_FOLDERS)) rmSync(path, { force: true });
}
