import { visit } from 'jsonc-parser';
import type { z } from 'zod';
import { InputError } from './errors.ts';
import { decodeText } from './text.ts';

export function parseJson(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch {
    throw syntaxError(text);
  }
}

/** JSON.parse does not say on which line it failed, so a slower parser reads the text again. */
function syntaxError(text: string): InputError {
  if (!text.trim()) return new InputError('the file is empty');
  try {
    const onError = (_code: number, offset: number, length: number, line: number, column: number): never => {
      const found = text.slice(offset, offset + Math.min(length, 20));
      const cut = offset + length >= text.trimEnd().length;
      const reason = cut ? 'the JSON ends too early; the file may be cut short' : `"${found}" is not valid JSON here`;
      throw new InputError(reason, [`line ${line + 1}, column ${column + 1}`]);
    };
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error instanceof InputError) return error;
  }
  return new InputError('the text is not valid JSON');
}

/** Parses with a schema, and reports the first mismatch by its path. */
export function validate<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  throw new InputError(message.replace(/^Invalid input: /, ''), place ? [place.replace(/^\./, '')] : []);
}
