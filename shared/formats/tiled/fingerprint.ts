import type { Sheet } from '../../autotile/sheet.ts';
import { derivedUid } from '../../pack/uids.ts';

/** Tells whether a file has changed. Line endings do not count, as Git may convert them. */
export function fileChecksum(bytes: Uint8Array): string {
  return derivedUid(bytes.filter((byte) => byte !== CARRIAGE_RETURN));
}

const CARRIAGE_RETURN = 13;

/**
 * Fields that do not count as edits. Ids change when a sheet is added to a pack, and `$file` holds the fingerprint
 * itself.
 */
const NO_EDIT = new Set(['id', 'image', '$file']);

/** Changes with any edit to a sheet, but not when its pack is saved and opened. */
export function sheetFingerprint(sheet: Sheet): string {
  const sorted = (key: string, value: unknown): unknown => {
    if (NO_EDIT.has(key)) return undefined;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  };
  return derivedUid(JSON.stringify(sheet, sorted));
}
