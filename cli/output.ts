import stringWidth from 'fast-string-width';
import { describeError } from '../shared/errors.ts';
import { msg, translate, type Localizable } from '../shared/messages.ts';
import { SetupError } from './setup-error.ts';

/** The command ran, but found a problem, such as an unwinnable level. The help lists them all. */
export const EXIT_FINDINGS = 1;
/** A wrong call, or a file that cannot be read or written. */
export const EXIT_FAILURE = 2;

/** Control characters, line separators, and the marks that reverse the text after them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/**
 * Names come from files, and must not send control codes to the terminal or fake a line. The escapes are those of JSON.
 */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function printLines(lines: readonly Localizable[]): void {
  process.stdout.write(asText(lines));
}

/** Lines with their cells aligned in columns. The last cell of a row may be of any length. */
export function inColumns(rows: readonly (readonly Localizable[])[]): string[] {
  const texts = rows.map((row) => row.map((cell) => printable(translate(cell))));
  const widths: number[] = [];
  for (const row of texts)
    for (const [column, text] of row.slice(0, -1).entries())
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(text));
  return texts.map((row) =>
    row
      .map((text, column) => text + ' '.repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(text))))
      .join('  ')
      .trimEnd(),
  );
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
