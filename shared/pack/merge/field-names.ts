import { msg, type Localizable } from '../../messages.ts';
import type { Path } from './values.ts';

const commonFields = new Map<unknown, Localizable>([
  ['id', msg('Id')],
  ['name', msg('Name')],
  ['kind', msg('Kind')],
  ['width', msg('Width')],
  ['height', msg('Height')],
  ['seed', msg('Seed')],
  ['tags', msg('Tags')],
  ['notes', msg('Notes')],
  ['group', msg('Group')],
  ['target', msg('Target')],
  ['variantOf', msg('Variant of')],
  ['privateNotes', msg('Private notes')],
  ['players', msg('Players’ results')],
  ['properties', msg('Properties')],
  ['markers', msg('Markers')],
  ['ownPictures', msg('Own pictures')],
]);

/** Names a field for the designer. A kind's settings have no labels here, so "moveLimit" becomes "Move limit". */
export function fieldLabel(path: Path): Localizable {
  const [first, ...rest] = (path[0] === 'settings' || path[0] === 'data') && path.length > 1 ? path.slice(1) : path;
  const words = wordsOf(first);
  const field = commonFields.get(first) ?? words.charAt(0).toUpperCase() + words.slice(1);
  // The designer named these, so they stay as they were typed.
  const inner = rest.map(commonFields.has(first) ? String : wordsOf);
  return inner.length > 0 ? msg('{field} › {inner}', { field, inner: inner.join(' › ') }) : field;
}

export function wordsOf(key: string | number): string {
  if (typeof key === 'number') return String(key + 1);
  return key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
