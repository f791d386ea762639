import { currentLanguage, t } from '../../shared/messages.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const units: { length: number; say: (n: number) => string }[] = [
  { length: 365 * DAY, say: (n) => t('{n, plural, =1 {last year} one {# year ago} other {# years ago}}', { n }) },
  { length: 30 * DAY, say: (n) => t('{n, plural, =1 {last month} one {# month ago} other {# months ago}}', { n }) },
  { length: DAY, say: (n) => t('{n, plural, =1 {yesterday} one {# day ago} other {# days ago}}', { n }) },
  { length: 60 * MINUTE, say: (n) => t('{n, plural, one {# hour ago} other {# hours ago}}', { n }) },
  { length: MINUTE, say: (n) => t('{n, plural, one {# minute ago} other {# minutes ago}}', { n }) },
];

export function timeAgo(time: number): string {
  const age = Date.now() - time;
  const unit = units.find(({ length }) => age >= length);
  return unit ? unit.say(Math.floor(age / unit.length)) : t('just now');
}

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(currentLanguage(), { dateStyle: 'medium', timeStyle: 'medium' });
}
