/** Each pattern finds a number or a date in a name, and `next` increments it. The first that gives a result is used. */
const counters: { pattern: RegExp; next: (found: RegExpExecArray) => string | undefined }[] = [
  { pattern: /(?<!\d)((?:19|20)\d\d)([-_./年])(\d\d?)([-_./月])(\d\d?)(?!\d)(?![-_ ]\d+$)/, next: nextDay },
  { pattern: /(?<!\d)((?:19|20)\d\d)()(\d\d)()(\d\d)$/, next: nextDay },
  { pattern: /(?<![\d.])(\d\d?)\.(\d\d?)\.((?:19|20)\d\d)(?!\d)(?![-_ ]\d+$)/, next: nextDayFirst },
  // At the end, as in "Level 9" and "Cave (2)", or before a Chinese counting word, as in "第1关".
  { pattern: /\d{1,9}(?=[)\]）]?$)|(?<=第\s?)\d{1,9}(?!.*第\s?\d)|\d{1,9}(?=[关關局题題]$)/s, next: nextNumber },
  { pattern: /(?<=第)[一二三四五六七八九十]+(?![百千])/, next: nextChineseNumber },
];

/** The next name in a series, or undefined if the name has no number or date. */
export function countOn(name: string): string | undefined {
  for (const { pattern, next } of counters) {
    const found = pattern.exec(name);
    const following = found && next(found);
    if (following) return name.slice(0, found.index) + following + name.slice(found.index + found[0].length);
  }
  return undefined;
}

function nextNumber([digits]: RegExpExecArray): string {
  return String(Number(digits) + 1).padStart(digits.length, '0');
}

/** For daily puzzles. */
function nextDay([, year, firstMark, month, secondMark, day]: RegExpExecArray): string | undefined {
  const isPadded = month.length === 2 && day.length === 2 && (firstMark !== '年' || month < '10');
  const next = dayAfter([year, month, day], isPadded);
  return next && `${next[0]}${firstMark}${next[1]}${secondMark}${next[2]}`;
}

/** With dots, the day comes first. With slashes it may be the month, so those are not read as dates. */
function nextDayFirst([, day, month, year]: RegExpExecArray): string | undefined {
  return dayAfter([year, month, day], month.length === 2 && day.length === 2)
    ?.reverse()
    .join('.');
}

/** A date is its year, month and day. Undefined if the numbers are no date. */
function dayAfter(date: readonly string[], isPadded: boolean): string[] | undefined {
  let [year, month, day] = date.map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [0, 31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].at(month) ?? 0;
  if (day < 1 || day > days) return undefined;
  if (++day > days) [month, day] = [month + 1, 1];
  if (month > 12) [year, month] = [year + 1, 1];
  return [year, month, day].map((value) => String(value).padStart(isPadded ? 2 : 1, '0'));
}

const CHINESE_DIGITS = ['', ...'一二三四五六七八九'];
const CHINESE_NUMBERS = Array.from({ length: 100 }, (_, number) => {
  const tens = Math.floor(number / 10);
  return (tens > 1 ? CHINESE_DIGITS[tens] : '') + (tens > 0 ? '十' : '') + CHINESE_DIGITS[number % 10];
});

/** Up to 99. */
function nextChineseNumber([numeral]: RegExpExecArray): string | undefined {
  const number = CHINESE_NUMBERS.indexOf(numeral);
  return number > 0 ? CHINESE_NUMBERS.at(number + 1) : undefined;
}
