import { encodeText } from '../text.ts';

const LONG_LIST = 512;
const LONGEST_ENTRY = '4294967295,'.length;
const ZERO = '0'.charCodeAt(0);
const COMMA = ','.charCodeAt(0);

/** Stands for a long list until the text is bytes. JSON itself always escapes this character. */
const GAP = '\0';

/** JSON for people and diffs: indented, with each row of a grid and each flat list entry on a line of its own. */
export function formatJson(json: unknown): Uint8Array {
  const longLists: Uint32Array[] = [];

  function format(value: unknown, indent: string, inList: boolean): string {
    if (value instanceof Uint32Array) {
      if (value.length < LONG_LIST) return `[${value.join()}]`;
      longLists.push(value);
      return `[${GAP}]`;
    }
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

  const [head, ...rest] = `${format(json, '', false)}\n`.split(GAP).map(encodeText);
  return rest.length === 0
    ? head
    : concat([head, ...rest.flatMap((text, index) => [joinNumbers(longLists[index]), text])]);
}

/** The bytes of `values.join()`, which takes several times as long over a large map. */
function joinNumbers(values: Uint32Array): Uint8Array {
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
  return text.slice(start + 1);
}

function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
