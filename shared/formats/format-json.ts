import { encodeText } from '../text.ts';

/** JSON for people and diffs: indented, with each row of a grid and each flat list entry on a line of its own. */
export function formatJson(value: unknown): Uint8Array {
  return encodeText(`${format(value, '', false)}\n`);
}

function format(value: unknown, indent: string, inList: boolean): string {
  if (value instanceof Uint32Array) return `[${value.join()}]`;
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

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
