import { replyOf } from '../../shared/reply.ts';
import type { Tasks } from '../../shared/tasks.ts';
import { SettingsReceiver } from './kept-settings.ts';
import { buffersToMove } from './moved-cells.ts';

export interface WorkerCall {
  name: string;
  input: unknown;
}

/** The worker's side of a WorkerPool. */
export function serveTasks(tasks: Tasks, port = self as unknown as MessagePort): void {
  const receiver = new SettingsReceiver();
  const answer = async ({ name, input }: WorkerCall): Promise<void> => {
    const reply = await replyOf(() => tasks[name](receiver.restore(input) as never, {}));
    // A result that is not plain data cannot be sent, and the caller must get that error too.
    const sending = await replyOf(() => port.postMessage(reply, buffersToMove(reply)));
    if ('failure' in sending) port.postMessage(sending);
  };
  port.addEventListener('message', ({ data }: MessageEvent<WorkerCall>) => void answer(data));
}
