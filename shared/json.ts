import { visit } from 'jsonc-parser';
import type { z } from 'zod';
import { InputError } from './errors.ts';
import { msg, type Message } from './messages.ts';
import { problemOf } from './schema-problems.ts';
import { decodeText } from './text.ts';

export function parseJson(bytes: Uint8Array): unknown {
  return parseJsonText(decodeText(bytes));
}

export function parseJsonText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw syntaxError(text);
  }
}

/** JSON.parse does not say on which line it failed, so a slower parser reads the text again. */
function syntaxError(text: string): InputError {
  if (!text.trim()) return new InputError(msg('the file is empty'));
  const end = text.trimEnd().length;
  let comma = { offset: 0, place: placeAt(0, 0) };
  const onSeparator = (mark: string, offset: number, _length: number, line: number, column: number): void => {
    if (mark === ',') comma = { offset, place: placeAt(line, column) };
  };
  const onError = (_code: number, offset: number, length: number, line: number, column: number): never => {
    const found = text.slice(offset, offset + Math.min(length, 20));
    const isCloser = found === '}' || found === ']';
    if (isCloser && text.slice(comma.offset, offset).trimEnd() === ',') {
      throw new InputError(msg('JSON allows no comma before "{found}"; remove this comma', { found }), [comma.place]);
    }
    // The file is cut short if the error reaches its end. Brackets, commas and comments there are complete, so they do
    // not count.
    const isCut = offset + length >= end && !/^[{}[\],:/]/.test(found);
    const reason = isCut
      ? msg('the JSON ends too early; the file may be cut short')
      : msg('"{found}" is not valid JSON here', { found });
    throw new InputError(reason, [placeAt(line, column)]);
  };
  try {
    visit(text, { onSeparator, onError }, { disallowComments: true });
  } catch (error) {
    if (error instanceof InputError) return error;
  }
  return new InputError(msg('the text is not valid JSON'));
}

function placeAt(line: number, column: number): Message {
  return msg('line {line}, column {column}', { line: line + 1, column: column + 1 });
}

/** Parses with a schema, and reports the first mismatch by its path. */
export function validate<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  throw new InputError(problemOf(issue), place ? [place.replace(/^\./, '')] : []);
}
