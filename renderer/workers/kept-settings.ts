import { isMap } from '../../shared/map/format.ts';
import { objectLayers } from '../../shared/map/layer-tree.ts';
import type { Level } from '../../shared/pack/model.ts';
import { sumOf } from '../../shared/sum.ts';
import { mapParts } from './map-parts.ts';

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
      if (!isCrowded(level)) return level;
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

export function hasManyObjects(input: unknown): boolean {
  let found = false;
  mapLevels(input, (level) => ((found ||= isCrowded(level)), level));
  return found;
}

function isCrowded(level: Level): boolean {
  return isMap(level) && sumOf(objectLayers(level.settings), ({ objects }) => objects.length) >= FROM_OBJECTS;
}

/** Passes each level in plain data through `change`, in order. */
function mapLevels(data: unknown, change: (level: Level) => Level): unknown {
  const isLevel = (part: object): part is Level => 'kind' in part && 'planes' in part && 'settings' in part;
  return mapParts(data, (part) => (isLevel(part) ? change(part) : undefined));
}
