// What the cells of a results file can say, as spreadsheets in any country write it.

const WINS = /^(1|true|t|yes|y|wins?|won|w|success|pass(ed)?|clear(ed)?|completed?|victory|胜利?|成功|通关|是)$/;
const LOSSES = /^(0|false|f|no|n|lose|loss|lost|l|fail(ed|ure)?|quit|abandon(ed)?|defeat|负|失败|否)$/;

/** Full-width digits and no-break spaces become plain ones. */
export function plain(cell: string): string {
  return cell.normalize('NFKC').trim().toLowerCase();
}

/** A whole number, with or without thousands separators and decimals that are all zero. Null for anything else. */
export function readCount(cell: string): number | null {
  const text = plain(cell);
  const grouped = /^([1-9]\d{0,2}([,. '’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,]0+)?$/.exec(text);
  const count = grouped ? Number(grouped[1].replace(/\D/g, '')) : readDecimal(text);
  return Number.isSafeInteger(count) ? count : null;
}

/** A number that is not negative, with a decimal point or comma. Null for anything else. */
export function readDecimal(cell: string): number | null {
  const text = plain(cell).replace(',', '.');
  return /^\+?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(text) ? Number(text) : null;
}

/** Whether one attempt was won. Null if the cell does not say. */
export function readOutcome(cell: string): boolean | null {
  const text = String(readDecimal(cell) ?? plain(cell));
  return WINS.test(text) || (LOSSES.test(text) ? false : null);
}
