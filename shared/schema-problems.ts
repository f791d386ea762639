import type { z } from 'zod';
import { msgPattern, recognize } from './message-patterns.ts';
import { english, type Localizable, type Message } from './messages.ts';

// Zod's own locales are one setting for the whole thread, so they would change the library's English too.
const zodSentences = [
  msgPattern('expected {expected}, received {received}'),
  msgPattern('expected {value}'),
  msgPattern('Invalid option: expected one of {values}'),
  msgPattern('Invalid discriminator value. Expected {values}'),
  msgPattern('Too big: expected {type} to be {bound}'),
  msgPattern('Too small: expected {type} to be {bound}'),
  msgPattern('Too big: expected array to have exactly {count} items'),
  msgPattern('Too small: expected array to have exactly {count} items'),
  msgPattern('Too big: expected array to have {bound} items'),
  msgPattern('Too small: expected array to have {bound} items'),
  msgPattern('Too big: expected string to have {bound} characters'),
  msgPattern('Too small: expected string to have {bound} characters'),
  msgPattern('Invalid string: must match pattern {pattern}'),
  msgPattern('Invalid number: must be a multiple of {divisor}'),
  msgPattern('Unrecognized key: {key}'),
  msgPattern('Unrecognized keys: {keys}'),
  msgPattern('Invalid key in record'),
  msgPattern('Invalid input'),
];

/** The options of `refine` or `custom` that give a failed check this message. */
export function refusedWith(problem: Message): { error: string; params: { problem: Message } } {
  return { error: english(problem), params: { problem } };
}

export function problemOf(issue: z.core.$ZodIssue): Localizable {
  const own = issue.code === 'custom' ? (issue.params?.problem as Message | undefined) : undefined;
  return own ?? recognize(issue.message.replace(/^Invalid input: /, ''), zodSentences);
}
