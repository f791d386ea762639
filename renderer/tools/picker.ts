import { Pipette } from 'lucide-react';
import { isInside, type Point } from '../../shared/grid/grid.ts';
import { cellRect, spanning } from '../../shared/grid/rect.ts';
import { fullRegion } from '../../shared/grid/region.ts';
import { STAMP_BRUSH } from '../../shared/map/editing/brushes.ts';
import { isMap } from '../../shared/map/format.ts';
import { msg } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { EditorSession } from '../session/session.ts';
import { brushesFor, chooseBrush } from './brushes.ts';
import { captureFromMap } from './stamp.ts';
import { toolsOf } from './store.ts';
import { cellUnder, type Tool } from './tool.ts';

function pickBrush(session: EditorSession, level: Level, { x, y }: Point): void {
  const picked = isInside(level, x, y) && brushesFor(session, level).findLast((brush) => brush.matches(level, x, y));
  if (!picked) return;
  if (picked.id === STAMP_BRUSH && isMap(level)) captureFromMap(session, level, fullRegion(cellRect({ x, y })));
  else chooseBrush(session, picked);
}

export const picker: Tool = {
  label: msg('Picker'),
  icon: Pipette,
  shortcut: 'I',
  hint: msg('Click a cell to choose the brush that paints it · On a map, drag to take a stamp'),
  press(session, level, pressed) {
    const start = cellUnder(pressed);
    if (!isMap(level)) return void pickBrush(session, level, start);
    const tools = toolsOf(session);
    const { selection } = tools.state;
    let area = cellRect(start);
    const isDragged = (): boolean => area.width * area.height > 1;
    return {
      move(pointer) {
        area = spanning(start, cellUnder(pointer));
        // The selection's outline shows what will be taken.
        tools.set({ selection: isDragged() ? fullRegion(area) : selection });
      },
      end() {
        tools.set({ selection });
        if (isDragged() || pressed.ctrl) captureFromMap(session, level, fullRegion(area), pressed.ctrl);
        else pickBrush(session, level, start);
      },
      cancel: () => tools.set({ selection }),
    };
  },
};
