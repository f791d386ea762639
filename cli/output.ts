import { describeError } from '../shared/errors.ts';
import { msg, translate, type Localizable } from '../shared/messages.ts';
import { SetupError } from './setup-error.ts';

/** `check` found an error, or `analyze` an invalid or unwinnable level. */
export const EXIT_FINDINGS = 1;
/** A wrong call, or a file that cannot be read or written. */
export const EXIT_FAILURE = 2;

/** Control characters, line separators, and the marks that reverse the text after them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Names come from files, and must not steer the terminal or forge a line. The escapes are those of JSON. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function printLines(lines: readonly Localizable[]): void {
  process.stdout.write(asText(lines));
}

export function printJson(value: unknown): void {
  printLines(JSON.stringify(value, null, 2).split('\n'));
}

/** On standard error, so that the output stays clean. */
export function printStatus(lines: readonly Localizable[]): void {
  process.stderr.write(asText(lines));
}

export function printWarnings(warnings: readonly Localizable[]): void {
  printStatus(warnings.map((warning) => msg('warning: {warning}', { warning })));
}

export function printError(error: unknown): void {
  const advice = error instanceof SetupError ? error.advice : [];
  printStatus([msg('error: {error}', { error: describeError(error) }), ...advice]);
}

function asText(lines: readonly Localizable[]): string {
  return lines.map((line) => `${printable(translate(line))}\n`).join('');
}
