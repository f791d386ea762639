import { expect, it } from 'vitest';
import { nextId } from './ids.ts';

it.each([
  ['007', '008'],
  ['cave', 'cave-2'],
  ['Cave (9)', 'Cave (10)'],
  ['9x9 board', '9x9 board-2'],
  ['第1关', '第2关'],
  ['第2章 第9关 冰湖', '第2章 第10关 冰湖'],
  ['第十九关', '第二十关'],
  ['2027-01-31', '2027-02-01'],
  ['2027-12-31', '2028-01-01'],
  ['2028-02-28', '2028-02-29'],
  ['daily_2027_02_28 hard', 'daily_2027_03_01 hard'],
  ['20270430', '20270501'],
  ['2027年1月31日', '2027年2月1日'],
  ['31.01.2027', '01.02.2027'],
  ['9.3.2027 hard', '10.3.2027 hard'],
  ['2027-01-31-2', '2027-01-31-3'],
  ['2027-13-40', '2027-13-41'],
])('%s is followed by %s', (previous, next) => {
  expect(nextId(previous, new Set([previous]))).toBe(next);
});

it('counts past the ids that are taken', () => {
  expect(nextId('2027-01-30', new Set(['2027-01-30', '2027-01-31']))).toBe('2027-02-01');
  expect(nextId('第九十八关', new Set(['第九十八关', '第九十九关']))).toBe('第九十九关-2');
});
