import { InputError } from '../errors.ts';
import { limits } from '../limits.ts';
import { encodeText } from '../text.ts';

export const TOO_LARGE_TO_WRITE = 'it would be over the limit of 256 MB for a file; export fewer or smaller levels';

const LONGEST_NUMBER = '4294967295,'.length;
const ZERO = '0'.charCodeAt(0);
const COMMA = ','.charCodeAt(0);

/** Text is turned into bytes in runs of about this length. */
const RUN_LENGTH = 1 << 16;

/**
 * JSON for people and diffs: indented, with each row of a grid and each flat list entry on a line of its own. Any
 * iterable is a list, so a large one can be made as it is written. It stops as soon as it passes the limit for a file.
 */
export function formatJson(json: unknown): Uint8Array {
  const output = new Output();

  function write(value: unknown, indent: string, inList: boolean): void {
    if (value instanceof Uint32Array) output.addNumbers(value);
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
  private bytes = new Uint8Array(0);
  private length = 0;
  private pending = '';

  add(text: string): void {
    this.pending += text;
    if (this.pending.length > RUN_LENGTH) this.flush();
  }

  addNumbers(values: Uint32Array): void {
    this.add('[');
    if (values.length > 0) {
      this.flush();
      this.reserve(values.length * LONGEST_NUMBER);
      // Without the last comma.
      this.length = writeNumbers(values, this.bytes, this.length) - 1;
    }
    this.add(']');
  }

  finish(): Uint8Array {
    this.flush();
    return this.bytes.subarray(0, this.length);
  }

  private flush(): void {
    const run = encodeText(this.pending);
    if (this.length + run.length > limits.fileBytes) throw new InputError(TOO_LARGE_TO_WRITE);
    this.reserve(run.length);
    this.bytes.set(run, this.length);
    this.length += run.length;
    this.pending = '';
  }

  /** Generously, as room that is never written to takes no memory. */
  private reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    const larger = new Uint8Array(Math.max(this.length + more + RUN_LENGTH, this.length * 4));
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
  }
}

/** Each with a comma after it, several times faster than `join` does over a large map. Returns where they end. */
function writeNumbers(values: Uint32Array, text: Uint8Array, start: number): number {
  let end = start;
  for (let index = 0; index < values.length; index++) {
    let rest = values[index];
    end++;
    for (let power = 10; power <= rest; power *= 10) end++;
    let at = end;
    do {
      const tens = (rest / 10) >>> 0;
      text[--at] = ZERO + rest - tens * 10;
      rest = tens;
    } while (rest > 0);
    text[end++] = COMMA;
  }
  return end;
}
