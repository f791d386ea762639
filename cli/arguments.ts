import { Argument, InvalidArgumentError, Option } from 'commander';
import { t } from '../shared/messages.ts';

export function packArgument(): Argument {
  return new Argument('<pack>', t('a .tilepack, or any importable file that needs no --kind'));
}

export function levelOption(): Option {
  return new Option('--level <id>', t('only this level; repeat it for more')).argParser(collect);
}

/** For an option that can be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** An unset shell variable must not stand for the current folder. */
export function parsePath(text: string): string {
  if (text === '') throw new InvalidArgumentError(t('It must not be empty.'));
  return text;
}

export function parseNumber(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text))) throw new InvalidArgumentError(t('It must be a number.'));
  return Number(text);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      t('It must be a whole number from {least, number} to {most, number}.', { least, most }),
    );
  };
}
