import { z } from 'zod';
import type { MergedPack } from '../shared/pack/merge/model.ts';
import type { Pack } from '../shared/pack/model.ts';
import { request } from './request.ts';
import { uploadId } from './uploads.ts';

export const packExtension = 'tilepack';

export interface OpenedPack extends Omit<MergedPack, 'clashes'> {
  /** Only a file with conflict marks has any. */
  clashes?: MergedPack['clashes'];
  /** Null for an untitled pack. */
  path: string | null;
}

export type DiskState = 'same' | 'changed' | 'deleted';

export interface RecentPack {
  path: string;
  /** When it was last opened or saved, in milliseconds since 1970. */
  time: number;
  missing: boolean;
}

export interface Backup {
  /** When it was saved, in milliseconds since 1970. It also names the backup. */
  time: number;
  bytes: number;
}

/** A window has at most one pack's file. A request that fails leaves it with the one that it had. */
export const packRequests = {
  choosePack: request(z.void()).returns<string | null>(),
  /** If another window has this pack, focuses that window and answers true. */
  focusPack: request(z.string()).returns<boolean>(),
  openPack: request(z.string()).returns<OpenedPack>(),
  readSample: request(z.void()).returns<Pack>(),
  /** Lets go of the file, for a new pack or the start screen. */
  releasePack: request(z.void()).returns(),
  /** What the window's file holds now. */
  rereadPack: request(z.void()).returns<MergedPack>(),
  chooseSavePath: request(z.object({ name: z.string() })).returns<string | null>(),
  /** Writes to the window's own file or to the path just chosen, which then becomes its file. */
  savePack: request(z.object({ path: z.string(), upload: uploadId, overwrite: z.boolean() })).returns<
    'saved' | 'changed-on-disk'
  >(),
  showPackInFolder: request(z.void()).returns(),
  listBackups: request(z.void()).returns<Backup[]>(),
  readBackup: request(z.int()).returns<Pack>(),
  listRecentPacks: request(z.void()).returns<RecentPack[]>(),
  forgetRecentPack: request(z.string()).returns(),
};

export interface PackEvents {
  /** The window's file was touched. This is how it compares with what the window last read or wrote. */
  packChanged: DiskState;
  recentPacksChanged: null;
}
