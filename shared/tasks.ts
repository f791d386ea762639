/** What a worker can do, by name. Inputs and results are plain data. */
export type Tasks = Record<string, (input: never, control: TaskControl) => unknown>;

export type TaskInput<Task extends Tasks[string]> = Parameters<Task>[0];
export type TaskResult<Task extends Tasks[string]> = Awaited<ReturnType<Task>>;

/** Lets long work report progress and be cancelled. */
export interface TaskControl {
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}
