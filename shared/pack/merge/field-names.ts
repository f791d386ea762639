import { msg, type Localizable } from '../../messages.ts';
import { keyLabels } from './key-labels.ts';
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

/** Names a field for the designer. A key without a label is spelled out: "spareMove" becomes "Spare move". */
export function fieldLabel(path: Path): Localizable {
  const [first, ...rest] = (path[0] === 'settings' || path[0] === 'data') && path.length > 1 ? path.slice(1) : path;
  const field = keyLabel(first);
  // The designer named these, so they stay as they were typed.
  const inner = rest.map<Localizable>(commonFields.has(first) ? String : keyLabel);
  return inner.reduce((outer, part) => msg('{field} › {inner}', { field: outer, inner: part }), field);
}

export function keyLabel(key: string | number): Localizable {
  if (typeof key === 'number') return String(key + 1);
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return commonFields.get(key) ?? keyLabels.get(key) ?? words.charAt(0).toUpperCase() + words.slice(1);
}
