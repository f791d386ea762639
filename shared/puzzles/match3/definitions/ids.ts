import { z } from 'zod';
import type { ReferenceMap } from '../../../pack/kind.ts';

/** The pieces that every pack has. They cannot be changed, but they can be copied. */
export const builtInIds = [
  'gem',
  'row-gem',
  'column-gem',
  'bomb',
  'color-gem',
  'ingredient',
  'spreader',
  'crate',
  'stone',
  'jelly',
  'lock',
] as const;
export type BuiltInId = (typeof builtInIds)[number];

/** In a pair, these stand for every piece that matches and for every special. */
export const ANY_GEM = 'any-gem';
export const ANY_SPECIAL = 'any-special';

/** A built-in id, or the uid of one of the pack's pieces. */
export const pieceIdSchema = z.string().min(1);

export function isBuiltIn(id: string): id is BuiltInId {
  return (builtInIds as readonly string[]).includes(id);
}

/** Only the pack's own pieces are references. */
export function mapPieceId(id: string, map: ReferenceMap): string {
  return isBuiltIn(id) || id === ANY_GEM || id === ANY_SPECIAL ? id : map('definition', id);
}
