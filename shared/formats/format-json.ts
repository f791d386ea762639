import { decodeText, encodeText } from '../text.ts';

const LONG_LIST = 256;
const LONGEST_ENTRY = '4294967295,'.length;
const ZERO = '0'.charCodeAt(0);
const COMMA = ','.charCodeAt(0);

/** JSON for people and diffs: indented, with each row of a grid and each flat list entry on a line of its own. */
export function formatJson(value: unknown): Uint8Array {
  return encodeText(`${format(value, '', false)}\n`);
}

function format(value: unknown, indent: string, inList: boolean): string {
  if (value instanceof Uint32Array) return `[${joinNumbers(value)}]`;
  if (!isNested(value)) return JSON.stringify(value);
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    if (!value.some(isNested)) return JSON.stringify(value);
    return `[\n${value.map((item) => inner + format(item, inner, true)).join(',\n')}\n${indent}]`;
  }
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  if (entries.length === 0 || (inList && !Object.values(value).some(isNested))) return JSON.stringify(value);
  const lines = entries.map(([key, item]) => `${inner}${JSON.stringify(key)}: ${format(item, inner, false)}`);
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

/** As `values.join()`, which takes several times as long over a large map. */
function joinNumbers(values: Uint32Array): string {
  if (values.length < LONG_LIST) return values.join();
  const text = new Uint8Array(values.length * LONGEST_ENTRY);
  let start = text.length;
  for (let index = values.length - 1; index >= 0; index--) {
    let rest = values[index];
    do {
      const tens = (rest / 10) >>> 0;
      text[--start] = ZERO + rest - tens * 10;
      rest = tens;
    } while (rest > 0);
    text[--start] = COMMA;
  }
  return decodeText(text.subarray(start + 1));
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
