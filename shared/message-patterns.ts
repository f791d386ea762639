import type { Localizable } from './messages.ts';

/** An English sentence of another package, with `{name}` for each part that varies. */
export interface MessagePattern {
  id: string;
  expression: RegExp;
}

/** `id` must be a literal, so that `npm run messages` finds it. */
export function msgPattern(id: string): MessagePattern {
  const source = id.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(/\{(\w+)\}/g, '(?<$1>.+?)');
  return { id, expression: new RegExp(`^${source}$`, 's') };
}

/**
 * Turns another package's sentence into a message, using the first pattern that matches. Its English stays the same. A
 * sentence that matches no pattern is returned unchanged.
 */
export function recognize(sentence: string, patterns: readonly MessagePattern[]): Localizable {
  for (const { id, expression } of patterns) {
    const match = expression.exec(sentence);
    if (match) return { id, values: { ...match.groups } };
  }
  return sentence;
}
