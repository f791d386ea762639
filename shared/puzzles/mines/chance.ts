import { msg, type Message } from '../../messages.ts';

/** A percentage that is never rounded to 0% or 100% unless it is exactly that. */
export function chance(share: number): Message {
  if (share > 0 && share < 0.01) return msg('<1%');
  return share > 0.99 && share < 1 ? msg('>99%') : msg('{share, number, percent}', { share });
}
