import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';
import { plain, readDecimal } from './cells.ts';

const isFraction = (number: number): boolean => number > 0 && number < 1;
const isAboveOne = (number: number): boolean => number > 1;

/**
 * Reads the cells of one column as rates from 0 to 1. Where the heading does not say whether they are percentages, the
 * numbers must agree with each other. Those that differ from most of the others are refused.
 */
export function rateReader(heading: string, cells: readonly string[]): (cell: string) => number {
  const saysPercent = /%|percent|pct/i.test(heading);
  const bare = cells.flatMap((cell) => readDecimal(cell) ?? []);
  const inPercent = saysPercent || bare.filter(isAboveOne).length > bare.filter(isFraction).length;

  return (cell) => {
    const text = plain(cell);
    const hasSign = text.endsWith('%');
    const number = readDecimal(text.replace(/%$/, '')) ?? NaN;
    if (!(number <= 100)) throw new InputError(msg('"{cell}" is not a rate from 0% to 100%', { cell }));
    if (hasSign || saysPercent) return number / 100;
    if (inPercent ? isFraction(number) : isAboveOne(number)) {
      throw new InputError(
        msg(
          'it is not clear whether "{cell}" is a fraction or a percentage, as the column has rates both below and above 1; correct it, or put % in the heading if they are all percentages',
          { cell },
        ),
      );
    }
    return inPercent ? number / 100 : number;
  };
}
