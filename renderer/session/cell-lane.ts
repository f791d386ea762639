import type { EditorTasks } from '../workers/editor-tasks.ts';
import type { Lane, LaneOptions } from '../workers/pool.ts';
import type { EditorSession } from './session.ts';

/** A lane for tasks that copy the pack's cells as they start. It waits while a gesture is changing them. */
export function cellLane({ workers, document }: EditorSession, options: LaneOptions): Lane<EditorTasks> {
  const lane = workers.lane(options);
  const follow = (): void => lane.setPaused(document.state.inGesture);
  follow();
  // It resumes a moment later, after all listeners have seen the edit and cancelled their outdated tasks.
  document.subscribe(({ inGesture }) => (inGesture ? follow() : queueMicrotask(follow)));
  return lane;
}
