import type { MapObject } from '../../../../shared/map/objects.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';

/** The selected objects, as the inspector's sections get them. */
export interface Selection {
  level: MapLevel;
  objects: readonly MapObject[];
  /** Changes each of them, as one undo step. */
  change: (edit: (object: MapObject) => MapObject) => void;
  /** The props of a control for one value of theirs. */
  field: <Value>(
    read: (object: MapObject) => Value,
    write: (object: MapObject, value: Value) => MapObject,
  ) => { value: Value; mixed: boolean; onChange: (value: Value) => void };
}
