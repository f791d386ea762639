import { existsSync } from 'node:fs';
import type { FileVersion, SaveBackOutcome } from '../../../ipc/exchange.ts';
import { fileChecksum } from '../../../shared/formats/tiled/fingerprint.ts';
import { planSaveBack } from '../../../shared/formats/tiled/save-back.ts';
import type { Pack } from '../../../shared/pack/model.ts';
import { withoutPrivateParts } from '../../../shared/pack/private-parts.ts';
import { basename, dirname } from '../../../shared/paths.ts';
import { realPath } from '../locations.ts';
import { readBytes } from '../read.ts';
import { inflate } from './compression.ts';
import { ExportGuard } from './export-guard.ts';
import { exportHost } from './export.ts';
import { writeAllOrNone } from './write-files.ts';

export interface SaveBackOptions {
  /** The level's uid. */
  level: string;
  /** Versions that this window wrote itself, which the pack may have forgotten through Undo. */
  own: readonly FileVersion[];
  /** Other people's versions that the designer has agreed to replace. They are backed up. */
  replace: readonly FileVersion[];
  dataFolder: string;
}

/** Writes a level to the Tiled file that it came from. If anyone has changed one of its files, nothing is written. */
export async function saveBack(
  designed: Pack,
  { level, own, replace, dataFolder }: SaveBackOptions,
): Promise<SaveBackOutcome> {
  const pack = withoutPrivateParts(designed);
  const { files, record } = planSaveBack(level, {
    ...exportHost(pack),
    pack,
    allLevels: pack.levels,
    scale: 1,
    inflate,
  });
  const isAmong = (versions: readonly FileVersion[], { path, checksum }: FileVersion): boolean =>
    versions.some((each) => each.path === path && each.checksum === checksum);
  const pending = files
    .map((file) => {
      const found = { path: file.path, checksum: existsSync(file.path) ? fileChecksum(readBytes(file.path)) : null };
      const isKnown = found.checksum === (file.lastChecksum ?? null) || isAmong(own, found);
      return { ...file, found, isKnown };
    })
    .filter(({ found, bytes }) => found.checksum !== fileChecksum(bytes));
  const changed = pending.filter(({ isKnown }) => !isKnown).map(({ found }) => found);
  if (!changed.every((version) => isAmong(replace, version))) return { type: 'changed', files: changed };

  for (const { path, bytes, isKnown } of pending) {
    // A link is followed, so that it stays a link.
    const [folder, name] = [dirname(realPath(path)), basename(realPath(path))];
    if (!isKnown) await new ExportGuard(dataFolder, folder, () => true).clearWayFor(new Map([[name, '']]));
    await writeAllOrNone(folder, [{ name, bytes: () => bytes }], {});
  }
  return { type: 'saved', record, files: pending.map(({ path, bytes }) => ({ path, checksum: fileChecksum(bytes) })) };
}
