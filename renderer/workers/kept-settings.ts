import { isMap } from '../../shared/map/format.ts';
import { objectLayers } from '../../shared/map/layer-tree.ts';
import type { Level } from '../../shared/pack/model.ts';
import { sumOf } from '../../shared/sum.ts';

// Copying a map's thousands of objects to a worker costs the window several frames, and a stroke does not change them.
// So a worker keeps the settings of the last such maps, and later tasks name them by a number.

const FROM_OBJECTS = 200;
const SLOTS = 4;

interface Kept {
  keptInSlot: number;
  /** Only the first time. */
  value?: unknown;
}

/** The window's side, for one worker. */
export class SettingsSender {
  private readonly slots: unknown[] = [];
  private sent = 0;

  shorten(input: unknown): unknown {
    return mapLevels(input, (level) => {
      if (!isMap(level) || sumOf(objectLayers(level.settings), ({ objects }) => objects.length) < FROM_OBJECTS)
        return level;
      const known = this.slots.indexOf(level.settings);
      if (known >= 0) return { ...level, settings: { keptInSlot: known } satisfies Kept };
      const slot = this.sent++ % SLOTS;
      this.slots[slot] = level.settings;
      return { ...level, settings: { keptInSlot: slot, value: level.settings } satisfies Kept };
    });
  }
}

/** The worker's side. */
export class SettingsReceiver {
  private readonly slots: unknown[] = [];

  restore(input: unknown): unknown {
    return mapLevels(input, (level) => {
      const { keptInSlot: slot, value } = (isMap(level) ? level.settings : {}) as Partial<Kept>;
      if (slot === undefined) return level;
      return { ...level, settings: (this.slots[slot] = value ?? this.slots[slot]) };
    });
  }
}

/** Passes each level in plain data through `change`, in order. Objects without a changed level keep their identity. */
function mapLevels(data: unknown, change: (level: Level) => Level): unknown {
  const isList = Array.isArray(data);
  if (typeof data !== 'object' || data === null || !(isList || Object.getPrototypeOf(data) === Object.prototype))
    return data;
  if ('kind' in data && 'planes' in data && 'settings' in data) return change(data as Level);
  const before: unknown[] = Object.values(data);
  const after = before.map((value) => mapLevels(value, change));
  if (after.every((value, index) => Object.is(value, before[index]))) return data;
  return isList ? after : Object.fromEntries(Object.keys(data).map((key, index) => [key, after[index]]));
}
