import { formatJson } from '../../format-json.ts';
import type { Json, Syntax } from '../model.ts';
import { toXml } from './to-xml.ts';

/** Keys for data that only the XML format can hold. */
const XML_ONLY = ['$members', '$elements', '$image', '$data', '$isText'];

/** The bytes of a map, a tileset or a template. */
export function encodeFile(file: Json, syntax: Syntax): Uint8Array {
  return syntax === 'xml' ? toXml(file) : formatJson(withoutXml(file));
}

function withoutXml(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutXml);
  if (typeof value !== 'object' || value === null || value instanceof Uint32Array) return value;
  const entries = Object.entries(value).filter(([key]) => !XML_ONLY.includes(key));
  return Object.fromEntries(entries.map(([key, inner]) => [key, withoutXml(inner)]));
}
