import type { ReactNode } from 'react';
import { isMap } from '../../shared/map/format.ts';
import { followReference, labelOf } from '../../shared/map/object-links.ts';
import { t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { useFieldsOfLevels, useSession } from '../session/context.ts';
import { startPicking } from '../tools/objects/picking.ts';
import { selectObjects } from '../tools/objects/store.ts';
import { PickerContext, type Picker } from '../ui/ValueField.tsx';

/** Lets the fields of a map, and of anything in it, refer to objects and places. */
export function ObjectPicker({ level, children }: { level: Level; children: ReactNode }): ReactNode {
  const session = useSession();
  const levels = useFieldsOfLevels();
  const picker: Picker = {
    pick: (type, field, apply) => startPicking(session, { type, field, levelUid: level.uid, apply }),
    find(reference) {
      const found = followReference(reference, level, levels);
      if (!found) return undefined;
      const object = labelOf(found.object, session.context);
      return {
        label:
          found.level.uid === level.uid
            ? translate(object)
            : t('{level}: {object}', { level: found.level.name, object }),
        show() {
          session.selectLevel(found.level.id);
          selectObjects(session, [found.object.uid]);
        },
      };
    },
  };
  return <PickerContext value={isMap(level) ? picker : null}>{children}</PickerContext>;
}
