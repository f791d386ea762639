import { expect, it } from 'vitest';
import { durationText } from './words.ts';

it('shows the time of an attempt as the tester’s clock did', () => {
  expect([1.7, 59.9, 60].map(durationText)).toEqual(['0:01', '0:59', '1:00']);
});
