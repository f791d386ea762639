import { InputError } from './errors.ts';
import { english, msg, translate, type Localizable } from './messages.ts';

// Values as people type them into a table, and as spreadsheets of any country write them.

export interface NumberRange {
  min: number;
  max: number;
  isWhole: boolean;
}

export interface Choice {
  /** The value in files, which is the same in every language. */
  value: string;
  label: Localizable;
}

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
/** A number with thousands separators, and perhaps a decimal separator. India groups by two digits, as in 12,34,567. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([,. '’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?$/;

/** The numbers that a text may mean. "1,500" may be 1500 or 1.5, in that order. */
export function numbersMeant(text: string): number[] {
  const plain = text.normalize('NFKC').replace('−', '-').trim();
  const [, whole, mark, fraction = '0'] = GROUPED.exec(plain) ?? [];
  return [
    ...(whole ? [Number(`${whole.replaceAll(mark, '')}.${fraction}`)] : []),
    ...(DECIMAL.test(plain) ? [Number(plain.replace(',', '.'))] : []),
  ];
}

/** The number in a text where decimals are likelier than thousands, so that "1,500" is 1.5. */
export function decimalMeant(text: string): number | undefined {
  return numbersMeant(text).at(-1);
}

/** If the text can mean two numbers and one of them equals `present`, that one is chosen. */
export function readNumber(text: string, { min, max, isWhole }: NumberRange, present?: number): number {
  const meant = numbersMeant(text);
  if (present !== undefined && meant.includes(present)) return present;
  const fitting = meant.filter((value) => value >= min && value <= max && (!isWhole || Number.isInteger(value)));
  if (fitting.length === 1 || (fitting.length > 1 && isWhole)) return fitting[0] + 0;
  if (fitting.length > 1) {
    const [first, second] = fitting.map(String);
    throw new InputError(msg('"{text}" may mean {first} or {second}; write one of those', { text, first, second }));
  }
  const values = { text: excerpt(text), min, max };
  if (Math.max(-min, max) >= Number.MAX_SAFE_INTEGER && meant.every((value) => value >= min && value <= max))
    throw new InputError(
      isWhole ? msg('"{text}" is not a whole number', values) : msg('"{text}" is not a number', values),
    );
  throw new InputError(
    isWhole
      ? msg('"{text}" is not a whole number from {min, number} to {max, number}', values)
      : msg('"{text}" is not a number from {min, number} to {max, number}', values),
  );
}

/** A name without case, character width, spaces or punctuation, for loose comparison. */
export function looseForm(text: string): string {
  const lower = text.normalize('NFKC').toLowerCase();
  return lower.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || lower.trim();
}

/** By its value, or by its label in English or in the user's language. */
export function findChoice<Found extends Choice>(text: string, choices: readonly Found[]): Found | undefined {
  const typed = looseForm(text);
  return (
    choices.find(({ value }) => value === text) ??
    choices.find(({ value }) => looseForm(value) === typed) ??
    choices.find(({ label }) => [english, translate].some((say) => looseForm(say(label)) === typed))
  );
}

export function readChoice<Found extends Choice>(text: string, choices: readonly Found[]): Found {
  const found = findChoice(text, choices);
  if (found) return found;
  const names = [...new Set(choices.map(({ value }) => value))];
  throw new InputError(msg('"{text}" is not one of {names}', { text: excerpt(text), names }));
}

/** Spreadsheets translate TRUE and FALSE when they save, and leave these words alone. */
export const switchChoices: readonly Choice[] = [
  { value: 'yes', label: msg('Yes') },
  { value: 'no', label: msg('No') },
];

export function readSwitch(text: string): boolean {
  const word = looseForm(text);
  if (/^(true|on|y|1)$/.test(word)) return true;
  return !/^(false|off|n|0)$/.test(word) && readChoice(text, switchChoices).value === 'yes';
}

/** The user's text, shortened for a message. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
