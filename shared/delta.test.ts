import { expect, it } from 'vitest';
import { deltaBetween, withDelta } from './delta.ts';

it('rebuilds a value from a copy’s changes, with the original’s own parts where nothing changed', () => {
  const original = {
    kept: { a: 1 },
    gone: 1,
    list: [{ b: 1 }, { b: 2 }],
    inner: { same: [1], cells: Uint8Array.of(1) },
  };
  const copy = structuredClone(original);
  const changed = {
    kept: copy.kept,
    added: null,
    list: [copy.list[1], 0],
    inner: { ...copy.inner, cells: Uint8Array.of(2) },
  };
  const rebuilt = withDelta(original, structuredClone(deltaBetween(copy, changed)));
  expect(rebuilt).toStrictEqual(changed);
  expect(rebuilt.kept).toBe(original.kept);
  expect(rebuilt.list[0]).toBe(original.list[1]);
  expect(rebuilt.inner.same).toBe(original.inner.same);
});
