import { decimalMeant, numbersMeant } from '../../typed-values.ts';

// What the cells of a results file can say, as spreadsheets in any country write it.

const WINS = /^(1|true|t|yes|y|wins?|won|w|success|pass(ed)?|clear(ed)?|completed?|victory|胜利?|成功|通关|是)$/;
const LOSSES = /^(0|false|f|no|n|lose|loss|lost|l|fail(ed|ure)?|quit|abandon(ed)?|defeat|负|失败|否)$/;

/** Full-width digits and no-break spaces become plain ones. */
export function plain(cell: string): string {
  return cell.normalize('NFKC').trim().toLowerCase();
}

/** A whole number that is not negative, so that "1,500" is 1500. Null for anything else. */
export function readCount(cell: string): number | null {
  const [count] = numbersMeant(cell);
  return Number.isSafeInteger(count) && count >= 0 ? count : null;
}

/** A number that is not negative, with a decimal point or comma. Null for anything else. */
export function readDecimal(cell: string): number | null {
  const number = decimalMeant(cell);
  return number !== undefined && number >= 0 ? number : null;
}

/** Whether one attempt was won. Null if the cell does not say. */
export function readOutcome(cell: string): boolean | null {
  const text = String(readDecimal(cell) ?? plain(cell));
  return WINS.test(text) || (LOSSES.test(text) ? false : null);
}
