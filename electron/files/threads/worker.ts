import type { MessagePort } from 'node:worker_threads';
import { replyOf, type Reply } from '../../../shared/reply.ts';
import type { TaskControl } from '../../../shared/tasks.ts';
import { activateLanguage } from '../catalogues.ts';
import { threadTasks, type ThreadTasks } from './tasks.ts';

export interface ThreadCall {
  name: keyof ThreadTasks;
  input: unknown;
  /** For the few files that are written for people to read, such as the xiangqi book. */
  language: string;
  /** Progress goes out on it. Any message that comes in asks the task to stop. */
  port?: MessagePort;
}

export default function perform({ name, input, language, port }: ThreadCall): Promise<Reply> {
  const tasks = threadTasks as Record<typeof name, (input: unknown, control: TaskControl) => unknown>;
  return replyOf(() => {
    activateLanguage(language);
    return tasks[name](input, port ? controlThrough(port) : {});
  });
}

function controlThrough(port: MessagePort): TaskControl {
  const controller = new AbortController();
  port.once('message', () => controller.abort());
  return { signal: controller.signal, onProgress: (done, total) => port.postMessage([done, total]) };
}
