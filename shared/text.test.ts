import { expect, it } from 'vitest';
import { decodeImport } from './text.ts';

it('names --encoding for UTF-16 without a byte-order mark, and then reads it', () => {
  const bytes = Buffer.from('1,0\n0,1', 'utf16le');
  expect(() => decodeImport(bytes)).toThrow('--encoding');
  expect(decodeImport(bytes, 'utf-16le')).toBe('1,0\n0,1');
});
