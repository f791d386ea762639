import { valueOf, type Reply } from '../shared/reply.ts';
import { requests, type Desktop } from './contract.ts';

/** What the preload gives the page. Failures are values here, as an error that crosses keeps only its English text. */
export interface Bridge {
  request(name: string, input: unknown): Promise<Reply>;
  acceptFiles(files: File[]): Promise<Reply>;
  on: Desktop['on'];
}

export function desktopOver(bridge: Bridge): Desktop {
  const calls = Object.keys(requests).map((name) => [
    name,
    (input: unknown) => bridge.request(name, input).then(valueOf),
  ]);
  return {
    ...Object.fromEntries(calls),
    acceptFiles: (files: File[]) => bridge.acceptFiles(files).then(valueOf),
    on: bridge.on,
  } as Desktop;
}
