import { MousePointer2 } from 'lucide-react';
import { isMap } from '../../../shared/map/format.ts';
import { msg } from '../../../shared/messages.ts';
import type { Tool } from '../tool.ts';
import { pressToCreate } from './create.ts';
import { pressToPick } from './picking.ts';
import { pressToSelect } from './select.ts';
import { objectsOf } from './store.ts';

export const objectTool: Tool = {
  label: msg('Objects'),
  icon: MousePointer2,
  shortcut: 'A',
  hint: msg('Click or drag a box to select · Shift adds · Alt does not snap · Right-click removes a point'),
  suits: isMap,
  ignoresCells: true,
  press(session, level, pointer) {
    if (!isMap(level)) return undefined;
    const { picking, preset } = objectsOf(session).state;
    if (picking) return void pressToPick(session, level, picking, pointer);
    return preset ? pressToCreate(session, level, preset, pointer) : pressToSelect(session, level, pointer);
  },
};
