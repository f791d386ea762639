import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { StepKeys } from './step-keys.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** `+Key` goes down, `*Key` repeats, `-Key` goes up, and a number is a pause. */
function stepsOf(script) {
  const steps = [];
  const keys = new StepKeys((choices) => steps.push(choices.map(({ x, y }) => `${x},${y}`).join(' or ')));
  for (const word of script.split(' ')) {
    const key = word.slice(1).replace(/^(Left|Right|Up|Down)$/, 'Arrow$1');
    if (word[0] === '-') keys.up(key);
    else if ('+*'.includes(word[0])) keys.down(key, word[0] === '*');
    else vi.advanceTimersByTime(Number(word));
  }
  vi.runAllTimers();
  return steps;
}

const downLeft = '-1,1 or 0,1 or -1,0';

it.each([
  ['a quick press', '+Left 10 -Left', ['-1,0']],
  ['a slow press', '+Left 200 -Left', ['-1,0']],
  ['two arrows at once', '+Left 25 +Down 90 -Left -Down', [downLeft]],
  ['two quick presses in turn', '+Left 10 -Left 10 +Down 10 -Down', ['-1,0', '0,1']],
  ['a second arrow while one is held', '+Left 500 *Left +Down *Down', ['-1,0', '-1,0', downLeft, downLeft]],
  ['opposite arrows', '+Left +Right', ['1,0']],
  ['the keypad', '+PageUp +Enter', ['1,-1']],
])('%s', (_, script, steps) => expect(stepsOf(script)).toEqual(steps));
