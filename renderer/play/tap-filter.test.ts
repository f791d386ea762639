import { describe, expect, it } from 'vitest';
import { TapFilter } from './tap-filter.ts';

/** A screen with one control left of x = 100 and another right of it. `tap` says what the tap reached. */
function screen(left, right = left) {
  const controls = { left, right };
  const controlAt = ({ x }) => (x < 100 ? controls.left : controls.right);
  const filter = new TapFilter(controlAt);
  const tap = (x, time, { by = 'finger', held = 50, onRelease = () => {} } = {}) => {
    const pressed = filter.press({ control: controlAt({ x }), at: { x, y: 0 }, time, by });
    filter.release(time + held);
    onRelease();
    return { pressed, clicked: filter.click(controlAt({ x })) };
  };
  return { tap, show: (control) => Object.assign(controls, { left: control, right: control }) };
}

const counts = { pressed: true, clicked: true };
const refused = { pressed: false, clicked: false };

describe('the tap filter', () => {
  it('keeps the tap that ends a game from clicking the button that appears under it', () => {
    const { tap, show } = screen('board');
    expect(tap(50, 0, { onRelease: () => show('next level') })).toEqual({ pressed: true, clicked: false });
    expect(tap(50, 900)).toEqual(counts);
  });

  it('refuses the rest of a double or triple tap on a new screen', () => {
    const { tap, show } = screen('card');
    expect(tap(50, 0, { held: 600 })).toEqual(counts);
    show('board');
    expect([tap(60, 750), tap(55, 950), tap(55, 1200)]).toEqual([refused, refused, counts]);
  });

  it('lets a quick tap elsewhere through, and a mouse needs to move less than a finger', () => {
    for (const [by, x] of [
      ['finger', 95],
      ['mouse', 60],
    ]) {
      const { tap, show } = screen('card');
      tap(50, 0, { by });
      show('board');
      expect(tap(x, 150, { by })).toEqual(counts);
    }
  });

  it('lets quick taps on one control, or on two neighbours, through', () => {
    const { tap } = screen('undo', 'restart');
    expect([tap(90, 0), tap(90, 100), tap(110, 200)]).toEqual([counts, counts, counts]);
  });
});
