import { readFile } from 'node:fs/promises';
import type { z } from 'zod';
import { encodeText } from '../../shared/text.ts';
import { writeSafely } from './write.ts';

/** Reads one of the app's own small JSON files. One that is missing or damaged counts as absent. */
export async function readRecord<Value>(path: string, schema: z.ZodType<Value>): Promise<Value | null> {
  try {
    return schema.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch {
    return null;
  }
}

export function writeRecord(path: string, value: unknown): Promise<void> {
  return writeSafely(path, encodeText(JSON.stringify(value, null, 2)));
}
