import type { EditorTasks } from '../workers/editor-tasks.ts';
import type { Lane, LaneOptions } from '../workers/pool.ts';
import { Store } from '../state/store.ts';
import { perSession, type EditorSession } from './session.ts';

const urgentWorkOf = perSession(() => new Store({ count: 0 }));

/** For work that has a deadline and needs every core. No cell lane starts a task until it ends. */
export async function aheadOfLanes<Result>(session: EditorSession, work: () => Promise<Result>): Promise<Result> {
  const urgent = urgentWorkOf(session);
  urgent.set({ count: urgent.state.count + 1 });
  try {
    return await work();
  } finally {
    urgent.set({ count: urgent.state.count - 1 });
  }
}

/** A lane for tasks that copy the pack's cells as they start. It waits while a gesture is changing them. */
export function cellLane(session: EditorSession, options: LaneOptions): Lane<EditorTasks> {
  const { workers, document } = session;
  const [lane, urgent] = [workers.lane(options), urgentWorkOf(session)];
  const follow = (): void => lane.setPaused(document.state.inGesture || urgent.state.count > 0);
  follow();
  urgent.subscribe(follow);
  // It resumes a moment later, after all listeners have seen the edit and cancelled their outdated tasks.
  document.subscribe(({ inGesture }) => (inGesture ? follow() : queueMicrotask(follow)));
  return lane;
}
