import type { Point } from '../../../shared/grid/grid.ts';
import { updateLayer } from '../../../shared/map/editing/layers.ts';
import { isEditable } from '../../../shared/map/layer-tree.ts';
import { minus, plus } from '../../../shared/map/object-frame.ts';
import { activeLayer, type MapLevel, type MapSettings } from '../../../shared/map/settings.ts';
import { msg } from '../../../shared/messages.ts';
import type { EditorSession } from '../../session/session.ts';
import { toolsOf } from '../store.ts';
import type { Drag, Pointer } from '../tool.ts';
import { scenePointOf } from './pointer.ts';

/** While an image layer is the current one, a drag moves its picture. */
export function dragImageLayer(session: EditorSession, level: MapLevel, start: Pointer): Drag | undefined {
  const layer = activeLayer(level.settings, toolsOf(session).state.layer);
  if (layer.type !== 'image' || !isEditable(level.settings, layer)) return undefined;
  const gesture = session.document.begin(msg('Move image'));
  return {
    move(pointer) {
      const { x, y } = minus(scenePointOf(level, pointer), scenePointOf(level, start));
      const offset: Point = plus(layer.offset ?? { x: 0, y: 0 }, { x: Math.round(x), y: Math.round(y) });
      gesture.apply((edit) =>
        edit.level<unknown, MapSettings>(level.id, (map) =>
          updateLayer(map, layer, { offset: offset.x || offset.y ? offset : undefined }),
        ),
      );
    },
    end: () => gesture.commit(),
    cancel: () => gesture.cancel(),
  };
}
