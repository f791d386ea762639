import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Gestures } from './gestures.ts';

function listen({ drag = 'pan', holds = true } = {}) {
  const heard = [];
  const gestures = new Gestures(() => ({
    tap: ({ x }, button) => heard.push(`${button} at ${x}`),
    hold: () => holds && heard.push('hold') > 0,
    press() {},
    drag: () => drag,
    drop: (from, to) => heard.push(`drop ${from.x} on ${to.x}`),
    pan: ({ x }) => heard.push(`pan ${x}`),
    pinch: (factor) => heard.push(`pinch ${factor}`),
  }));
  return { gestures, heard };
}

const at = (x) => ({ x, y: 0 });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('gestures on the play stage', () => {
  it('carries a piece to where the pointer is lifted, without a tap or a pan', () => {
    const { gestures, heard } = listen({ drag: 'carry' });
    gestures.down(1, at(10), 'primary', false);
    gestures.move(1, at(40));
    gestures.move(1, at(90));
    gestures.up(1);
    expect(heard).toEqual(['drop 10 on 90']);
  });

  it.each([
    ['pan', 5, ['primary at 0']],
    ['pan', 30, ['pan 30']],
    ['wait', 30, ['primary at 0']],
    ['done', 30, []],
  ])('a drag answered by "%s" over %i pixels gives %j', (drag, distance, expected) => {
    const { gestures, heard } = listen({ drag });
    gestures.down(1, at(0), 'primary', false);
    gestures.move(1, at(distance));
    gestures.up(1);
    expect(heard).toEqual(expected);
  });

  it.each([
    [true, ['hold']],
    [false, ['primary at 0']],
  ])('a long touch is a tap only where holding means nothing (%s)', (holds, expected) => {
    const { gestures, heard } = listen({ holds });
    gestures.down(1, at(0), 'primary', true);
    vi.runAllTimers();
    gestures.up(1);
    expect(heard).toEqual(expected);
  });

  it('two fingers pan and pinch, and neither taps nor holds', () => {
    const { gestures, heard } = listen();
    gestures.down(1, at(0), 'primary', true);
    gestures.down(2, at(50), 'primary', true);
    gestures.move(2, at(100));
    vi.runAllTimers();
    gestures.up(2);
    gestures.up(1);
    expect(heard).toEqual(['pan 25', 'pinch 2']);
  });
});
