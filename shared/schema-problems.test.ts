import { expect, it } from 'vitest';
import { z } from 'zod';
import { english, msg } from './messages.ts';
import { problemOf, refusedWith } from './schema-problems.ts';

it.each([
  [z.string(), 1],
  [z.literal('a'), 'b'],
  [z.enum(['a', 'b']), 'c'],
  [z.discriminatedUnion('type', [z.object({ type: z.literal('a') })]), { type: 'b' }],
  [z.number().max(1), 2],
  [z.int().gt(1), 1],
  [z.array(z.int()).length(1), []],
  [z.array(z.int()).length(1), [1, 2]],
  [z.array(z.int()).min(1), []],
  [z.array(z.int()).max(1), [1, 2]],
  [z.string().min(1), ''],
  [z.string().max(1), 'ab'],
  [z.string().regex(/^\d{2}\x41$/), ''],
  [z.number().multipleOf(2), 1],
  [z.strictObject({}), { '{a}': 1 }],
  [z.strictObject({}), { a: 1, b: 1 }],
  [z.record(z.string().min(2), z.int()), { a: 1 }],
  [z.union([z.string(), z.int()]), null],
  [z.int().refine(Boolean, refusedWith(msg('it is zero'))), 0],
])('makes a message of zod’s sentence, with the same English: %#', (schema, value) => {
  const [issue] = schema.safeParse(value).error.issues;
  expect(problemOf(issue)).toHaveProperty('id');
  expect(english(problemOf(issue))).toBe(issue.message.replace('Invalid input: ', ''));
});
