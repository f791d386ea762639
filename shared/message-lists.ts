import { english, msg, type Localizable } from './messages.ts';

/** Without repeats, in their first order. */
export function distinctTexts(texts: readonly Localizable[]): Localizable[] {
  return [...new Map(texts.map((text) => [english(text), text])).values()];
}

/** Joins one or more texts with semicolons, as they may have commas of their own. */
export function inSeries(texts: readonly Localizable[]): Localizable {
  return texts.reduce((first, second) => msg('{first}; {second}', { first, second }));
}
