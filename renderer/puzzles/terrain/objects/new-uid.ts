import { derivedUid } from '../../../../shared/pack/uids.ts';

/** For something that is made in a dialog, before there is an edit to ask for one. */
export function newUid(): string {
  return derivedUid(crypto.getRandomValues(new Uint32Array(2)));
}
