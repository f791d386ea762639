import type { Steps } from '../../shared/steps.ts';
import { mapParts } from './map-parts.ts';

// A thread copies a message in one go, both to send it and to read it. For thousands of objects, that takes several
// frames. So they go ahead of their message in small pieces.

/** The fields that may hold so many: of a layer, of a move on a huge board, and of a pack. */
const LONG_LISTS = new Set<unknown>(['objects', 'events', 'definitions', 'attempts']);
const OBJECTS_IN_PIECE = 1000;

/** Some of the items for one of the next message's `lists`. */
interface Piece {
  list: number;
  objects: unknown[];
}

interface Last<Message> {
  message: Message;
  /** The same empty arrays are in the message, where the items belong. */
  lists: unknown[][];
}

export type Posted<Message> = Piece | Last<Message>;

/** Posts the pieces, and returns what is to be posted after them. */
export function* postingAhead<Message>(whole: Message, post: (piece: Piece) => void): Steps<Last<Message>> {
  const taken: unknown[][] = [];
  const lists: unknown[][] = [];
  const message = mapParts(whole, (part, key) => {
    if (!LONG_LISTS.has(key) || !Array.isArray(part)) return undefined;
    taken.push(part);
    return lists[lists.push([]) - 1];
  }) as Message;
  for (const [list, objects] of taken.entries()) {
    for (let start = 0; start < objects.length; start += OBJECTS_IN_PIECE) {
      post({ list, objects: objects.slice(start, start + OBJECTS_IN_PIECE) });
      yield;
    }
  }
  return { message, lists };
}

/** Makes a listener that puts each message together again. */
export function joiningPieces<Message>(
  receive: (message: Message) => void,
): (event: MessageEvent<Posted<Message>>) => void {
  const pieces: Piece[] = [];
  return ({ data }) => {
    if ('list' in data) return void pieces.push(data);
    // A message that reports a failure to send has no lists.
    for (const { list, objects } of pieces.splice(0)) data.lists.at(list)?.push(...objects);
    receive(data.message);
  };
}
