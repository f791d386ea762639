import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../errors.ts';
import { parseJson } from '../../json.ts';
import { msg } from '../../messages.ts';
import { playtestLimits, type Attempt } from '../../pack/playtests.ts';
import type { Game } from '../../puzzles/rules.ts';
import { encodeText } from '../../text.ts';

/** As one short string, moves cost little to save and to send to another thread. */
export function packMoves(moves: readonly unknown[]): string {
  return btoa(strFromU8(deflateSync(encodeText(JSON.stringify(moves))), true));
}

let inflated: Uint8Array<ArrayBuffer> | undefined;

export function recordedGame({ seed, moves }: Attempt): Game {
  try {
    // Inflating into a fixed buffer keeps a damaged file from using unlimited memory.
    inflated ??= new Uint8Array(playtestLimits.fileBytes);
    const list = parseJson(inflateSync(strToU8(atob(moves), true), { out: inflated }));
    if (Array.isArray(list)) return { seed, moves: list };
  } catch {
    // Whichever step failed, the cause is the same.
  }
  throw new InputError(msg('the moves of this attempt are damaged'));
}
