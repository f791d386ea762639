import { editorTasks } from '../editor-tasks.ts';
import { WorkerPool } from '../pool.ts';
import { serveTasks } from '../serve.ts';

/** Stands in for a worker. It runs on the test's thread, but its messages are really copied. */
export function standInWorker(tasks) {
  const { port1, port2 } = new MessageChannel();
  serveTasks(tasks, port2);
  return Object.assign(port1, { terminate: () => port1.close() });
}

export function standInWorkers(tasks = editorTasks) {
  return new WorkerPool(() => standInWorker(tasks));
}
