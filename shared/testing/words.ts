import { english } from '../messages.ts';

const isMessage = (value) =>
  typeof value.id === 'string' && Object.keys(value).every((key) => key === 'id' || key === 'values');

/** The same value, with every message in it as English text. */
export function inWords(value) {
  if (Array.isArray(value)) return value.map(inWords);
  if (value?.constructor !== Object) return value;
  if (isMessage(value)) return english(value);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, inWords(inner)]));
}
