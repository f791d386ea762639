import { stripVTControlCharacters } from 'node:util';
import { translate, type Localizable } from '../shared/messages.ts';

/** `check` found an error, or `analyze` an invalid or unwinnable level. */
export const EXIT_FINDINGS = 1;
/** A wrong call, or a file that cannot be read or written. */
export const EXIT_FAILURE = 2;

export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map(asLine).join(''));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function printWarnings(warnings: readonly Localizable[]): void {
  process.stderr.write(warnings.map((warning) => asLine(`warning: ${translate(warning)}`)).join(''));
}

export function printError(message: string): void {
  process.stderr.write(asLine(`error: ${message}`));
}

/** Names come from files, and must not be able to steer the terminal. */
function asLine(text: string): string {
  return `${stripVTControlCharacters(text).replace(/(?![\n\t])\p{Cc}/gu, '')}\n`;
}
