const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
const MINUTE = 60_000;
const units: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * 24 * 60 * MINUTE],
  ['month', 30 * 24 * 60 * MINUTE],
  ['day', 24 * 60 * MINUTE],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
];

/** "just now", "5 minutes ago", "yesterday". */
export function timeAgo(time: number, now = Date.now()): string {
  const unit = units.find(([, length]) => now - time >= length);
  return unit ? relative.format(-Math.floor((now - time) / unit[1]), unit[0]) : 'just now';
}

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}
