import { replyOf, type Reply } from '../../shared/reply.ts';
import { runSteps } from '../../shared/steps.ts';
import type { Tasks } from '../../shared/tasks.ts';
import { PartReceiver } from './kept-parts.ts';
import { buffersToMove } from './moved-cells.ts';
import { joiningPieces, postingAhead } from './pieces.ts';

export interface WorkerCall {
  name: string;
  input: unknown;
}

/** The worker's side of a WorkerPool. */
export function serveTasks(tasks: Tasks, port = self as unknown as MessagePort): void {
  const receiver = new PartReceiver();
  const send = (reply: Reply): void =>
    port.postMessage(runSteps(postingAhead(reply, (piece) => port.postMessage(piece))), buffersToMove(reply));
  const answer = async ({ name, input }: WorkerCall): Promise<void> => {
    const reply = await replyOf(() => tasks[name](receiver.restore(input) as never, {}));
    // A result that is not plain data cannot be sent, and the caller must get that error too.
    const sending = await replyOf(() => send(reply));
    if ('failure' in sending) send(sending);
  };
  port.addEventListener(
    'message',
    joiningPieces((call: WorkerCall) => void answer(call)),
  );
}
