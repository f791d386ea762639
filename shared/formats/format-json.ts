import { InputError } from '../errors.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';
import { encodeText } from '../text.ts';

export const TOO_LARGE_TO_WRITE = msg(
  'it would be over the limit of 256 MB for a file; export fewer or smaller levels',
);

/** Text is turned into bytes in chunks of about this length. */
const RUN_LENGTH = 1 << 16;

/**
 * JSON for people and diffs: indented, with each row of a grid and each flat list entry on a line of its own. Any
 * iterable is a list, so a large one can be made as it is written. It stops as soon as it passes the limit for a file.
 */
export function formatJson(json: unknown): Uint8Array {
  const output = new Output();

  function write(value: unknown, indent: string, inList: boolean): void {
    if (value instanceof Uint32Array) output.add(`[${value.join()}]`);
    else if (!isNested(value) || fitsOneLine(value, inList)) output.add(JSON.stringify(value));
    else if (Symbol.iterator in value) writeList(value as Iterable<unknown>, indent);
    else writeObject(value, indent);
  }

  function writeList(items: Iterable<unknown>, indent: string): void {
    let isEmpty = true;
    for (const item of items) {
      output.add(`${isEmpty ? '[' : ','}\n${indent}  `);
      write(item, `${indent}  `, true);
      isEmpty = false;
    }
    output.add(isEmpty ? '[]' : `\n${indent}]`);
  }

  function writeObject(object: object, indent: string): void {
    const entries = Object.entries(object).filter(([, item]) => item !== undefined);
    entries.forEach(([key, item], index) => {
      output.add(`${index === 0 ? '{' : ','}\n${indent}  ${JSON.stringify(key)}: `);
      write(item, `${indent}  `, false);
    });
    output.add(entries.length === 0 ? '{}' : `\n${indent}}`);
  }

  write(json, '', false);
  output.add('\n');
  return output.finish();
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function fitsOneLine(value: object, inList: boolean): boolean {
  if (Array.isArray(value)) return !value.some(isNested);
  return inList && !(Symbol.iterator in value) && !Object.values(value).some(isNested);
}

/** The bytes of a text that grows at its end. */
class Output {
  private readonly runs: Uint8Array[] = [];
  private length = 0;
  private pending = '';

  add(text: string): void {
    this.pending += text;
    if (this.pending.length > RUN_LENGTH) this.flush();
  }

  finish(): Uint8Array {
    this.flush();
    const bytes = new Uint8Array(this.length);
    let at = 0;
    for (const run of this.runs) {
      bytes.set(run, at);
      at += run.length;
    }
    return bytes;
  }

  private flush(): void {
    const run = encodeText(this.pending);
    this.length += run.length;
    if (this.length > limits.fileBytes) throw new InputError(TOO_LARGE_TO_WRITE);
    this.runs.push(run);
    this.pending = '';
  }
}
