import { valueOf, type Reply } from '../shared/reply.ts';
import { requests, type Desktop } from './contract.ts';
import { joinPieces, type Piece } from './pieces.ts';

/** With `download`, the value lacks its long lists, which are to be fetched under that id. */
export type Answer = Reply & { download?: string };

/** What the preload gives the page. Failures are values here, as an error that crosses keeps only its English text. */
export interface Bridge {
  request(name: string, input: unknown): Promise<Answer>;
  acceptFiles(files: File[]): Promise<Reply>;
  on: Desktop['on'];
}

export function desktopOver(bridge: Bridge): Desktop {
  const call = async (name: string, input: unknown): Promise<unknown> => {
    const { download, ...reply } = await bridge.request(name, input);
    const value = valueOf(reply);
    return download ? joinPieces(value, () => call('download', download) as Promise<Piece | null>) : value;
  };
  const calls = Object.keys(requests).map((name) => [name, (input: unknown) => call(name, input)]);
  return {
    ...Object.fromEntries(calls),
    acceptFiles: (files: File[]) => bridge.acceptFiles(files).then(valueOf),
    on: bridge.on,
  } as Desktop;
}
