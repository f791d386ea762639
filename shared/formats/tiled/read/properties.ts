import { msg, type Localizable } from '../../../messages.ts';
import type { Property } from '../../../pack/model.ts';
import type { TiledProperty } from '../model.ts';
import { OWN_PREFIX } from '../own-data.ts';

/** Files and enums become text, object references their ids, and a class one property for each member. */
export function readProperties(properties: readonly TiledProperty[], notes: Localizable[]): Property[] {
  return properties.filter(({ name }) => !name.startsWith(OWN_PREFIX)).flatMap((each) => readProperty(each, notes));
}

function readProperty({ name, type, value }: TiledProperty, notes: Localizable[]): Property[] {
  if (typeof value === 'boolean') return [{ name, type: 'bool', value }];
  if (typeof value === 'number' && Number.isFinite(value)) {
    return [{ name, type: type !== 'float' && Number.isSafeInteger(value) ? 'int' : 'float', value }];
  }
  if (typeof value === 'string') {
    const color = type === 'color' ? readColor(value) : undefined;
    if (!color) return [{ name, type: 'string', value }];
    if (!/^#(ff)?.{6}$/i.test(value)) notes.push(msg('The colour property "{name}" lost its transparency.', { name }));
    return [{ name, type: 'color', value: color }];
  }
  const members = typeof value === 'object' && value !== null && type !== 'list' ? Object.entries(value) : [];
  if (members.length === 0) notes.push(msg('The property "{name}" was left out, as it has no plain value.', { name }));
  return members.flatMap(([member, inner]: [string, unknown]) =>
    readProperty({ name: `${name}.${member}`, value: inner }, notes),
  );
}

/** From Tiled's `#aarrggbb` or `#rrggbb` to `#rrggbb`. */
export function readColor(text = ''): string | undefined {
  return /^#?([0-9a-f]{2})?[0-9a-f]{6}$/i.test(text) ? `#${text.slice(-6).toLowerCase()}` : undefined;
}
