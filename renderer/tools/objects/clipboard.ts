import { snapsToMiddles } from '../../../shared/map/editing/object-shapes.ts';
import { boxAroundFrames, minus, ObjectFrame, plus } from '../../../shared/map/object-frame.ts';
import { mapObjectReferences } from '../../../shared/properties.ts';
import { msg } from '../../../shared/messages.ts';
import { perSession, type EditorSession } from '../../session/session.ts';
import type { ClipboardData } from '../copied.ts';
import { driverOf } from '../driver.ts';
import { addObjects, deleteSelected } from './actions.ts';
import { scenePointOf, snapOn } from './pointer.ts';
import { objectsOf, selectedObjects, selectObjects, shownMap } from './store.ts';

/** The system clipboard holds only a token. The objects stay here. */
const OBJECTS_TYPE = 'application/x-tilewright-objects';

const copiedOf = perSession((): { token?: string; levelUid?: string; frames?: ObjectFrame[] } => ({}));

/** Handles a clipboard event if it is about objects, and says whether it was. */
export function transferObjects(session: EditorSession, action: string, data: ClipboardData): boolean {
  const level = shownMap(session);
  if (!level) return false;
  if (action === 'paste') return pasteObjects(session, data);
  const frames = selectedObjects(session).map(({ frame }) => frame);
  if (frames.length === 0) return false;
  const token = crypto.randomUUID();
  Object.assign(copiedOf(session), { token, levelUid: level.uid, frames });
  data.setData(OBJECTS_TYPE, token);
  if (action === 'cut') deleteSelected(session, level, msg('Cut'));
  return true;
}

/** Under the pointer, or else where they were. */
function pasteObjects(session: EditorSession, data: ClipboardData): boolean {
  const level = shownMap(session);
  const { token, levelUid, frames: copied } = copiedOf(session);
  if (!level || !copied || token !== data.getData(OBJECTS_TYPE)) return false;
  const uids = new Set(copied.map(({ object }) => object.uid));
  const frames = copied.map(({ layer, object }) => {
    // In another level, a reference to an object that stayed behind must name that object's level.
    const properties = object.properties?.map((property) =>
      mapObjectReferences(property, (to) =>
        to.level || uids.has(to.object) || levelUid === level.uid ? to : { level: levelUid, ...to },
      ),
    );
    return new ObjectFrame(level.settings, layer, properties ? { ...object, properties } : object);
  });
  const [first] = frames;
  const { pointer } = driverOf(session).state;
  const box = boxAroundFrames(frames);
  const fromMiddle = minus(first.pivot, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  const target = pointer
    ? snapOn(
        session,
        first,
        plus(scenePointOf(level, pointer), fromMiddle),
        pointer,
        snapsToMiddles(first.object.shape),
      )
    : first.pivot;
  addObjects(session, msg('Paste'), frames, minus(target, first.pivot));
  selectObjects(session, objectsOf(session).state.selected);
  return true;
}
