import type { EditorTasks } from './editor-tasks.ts';
import { WorkerPool } from './pool.ts';

export type EditorWorkers = WorkerPool<EditorTasks>;

export function createEditorWorkers(): EditorWorkers {
  return new WorkerPool(() => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }));
}
