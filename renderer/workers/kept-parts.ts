import { isMap } from '../../shared/map/format.ts';
import { objectLayers } from '../../shared/map/layer-tree.ts';
import type { Level } from '../../shared/pack/model.ts';
import { sumOf } from '../../shared/sum.ts';
import { mapParts } from './map-parts.ts';

// Copying a map's thousands of objects to a worker costs the window several frames, and a stroke does not change them.
// The same goes for a pack's definitions and attempts. So a worker keeps the last such parts, and later tasks name them
// by a number.

const FROM_ITEMS = 200;
const SLOTS = 6;
const PACK_LISTS = new Set<unknown>(['definitions', 'attempts']);

/** The first time, it also has the part, under the part's own name. */
interface Kept extends Record<string, unknown> {
  keptInSlot: number;
}

/** The window's side, for one worker. */
export class PartSender {
  private readonly slots: unknown[] = [];
  private sent = 0;

  shorten(input: unknown): unknown {
    return mapKeepable(input, (part, name, level) => {
      if (!isLong(part, level)) return part;
      const known = this.slots.indexOf(part);
      if (known >= 0) return { keptInSlot: known } satisfies Kept;
      const slot = this.sent++ % SLOTS;
      this.slots[slot] = part;
      return { keptInSlot: slot, [name]: part } satisfies Kept;
    });
  }
}

/** The worker's side. */
export class PartReceiver {
  private readonly slots: object[] = [];

  restore(input: unknown): unknown {
    return mapKeepable(input, (part, name) => {
      const { keptInSlot: slot, [name]: value } = part as Partial<Kept>;
      return slot === undefined ? part : (this.slots[slot] = value ?? this.slots[slot]);
    });
  }
}

export function hasLongParts(input: unknown): boolean {
  let found = false;
  mapKeepable(input, (part, _name, level) => ((found ||= isLong(part, level)), part));
  return found;
}

function isLong(part: object, level: Level | undefined): boolean {
  if (!level) return Array.isArray(part) && part.length >= FROM_ITEMS;
  return isMap(level) && sumOf(objectLayers(level.settings), ({ objects }) => objects.length) >= FROM_ITEMS;
}

/** Passes each map's settings and each of the pack's lists through `change`, in order. */
function mapKeepable(data: unknown, change: (part: object, name: string, level?: Level) => object): unknown {
  const isLevel = (part: object): part is Level => 'kind' in part && 'planes' in part && 'settings' in part;
  return mapParts(data, (part, key) => {
    if (PACK_LISTS.has(key)) return change(part, String(key));
    if (!isLevel(part)) return undefined;
    const settings = isMap(part) ? change(part.settings, 'settings', part) : part.settings;
    return settings === part.settings ? part : { ...part, settings };
  });
}
