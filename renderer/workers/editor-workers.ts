import type { Desktop } from '../../ipc/contract.ts';
import type { EditorTasks } from './editor-tasks.ts';
import { WorkerPool } from './pool.ts';
import { divertScripts } from './script-diversion.ts';

export type EditorWorkers = WorkerPool<EditorTasks>;

export function createEditorWorkers(desktop: Desktop): EditorWorkers {
  return new WorkerPool(
    () => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
    divertScripts(desktop),
  );
}
