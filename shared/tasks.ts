/** What a worker can do, by name. Inputs and results are plain data. */
export type Tasks = Record<string, (input: never, control: TaskControl) => unknown>;

export type TaskInput<Task extends Tasks[string]> = Parameters<Task>[0];
export type TaskResult<Task extends Tasks[string]> = Awaited<ReturnType<Task>>;

/** How long work is followed and stopped. */
export interface TaskControl {
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}
