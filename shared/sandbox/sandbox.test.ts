import { beforeEach, expect, it } from 'vitest';
import { z } from 'zod';
import { startEngine } from './engine.ts';
import { withSandbox } from './sandbox.ts';
import { scriptOf } from './script.ts';
import { wasmEngine } from './wasm-engine.ts';

const host = { ...wasmEngine };

beforeEach(() => {
  host.callSeconds = 30;
  return startEngine(host);
});

const runModule = (text) =>
  withSandbox(scriptOf('a/my game.js', text), [(script) => script], (sandbox) =>
    sandbox.call('run', null, z.unknown()),
  );
const run = (body) => runModule(`export default {\n  run() {\n    ${body}\n  },\n};`);

it('gives a script no files, network, clock or chance', () => {
  const names = ['require', 'process', 'fetch', 'XMLHttpRequest', 'std', 'os', 'Date', 'performance', 'setTimeout'];
  expect(run(`return ${JSON.stringify(names)}.filter((name) => name in Function('return this')());`)).toEqual([]);
  expect(() => run('return Math.random();')).toThrow('my game.js, line 3: Math.random is not available');
  expect(() => runModule("import fs from 'node:fs'; export default {};")).toThrow('cannot import');
});

it('keeps nothing from one sandbox for the next', () => {
  run('globalThis.kept = Array.prototype.kept = 1;');
  expect(run('return [globalThis.kept, [].kept];')).toEqual([null, null]);
});

it.each([
  ['return null.x;', /^my game\.js, line 3: TypeError: /],
  ['return (;', /^my game\.js, line 3: SyntaxError: /],
  ["throw 'words';", /^my game\.js: words$/],
  ['return this.run();', /line 3: its calls or its data are nested too deeply/],
  ["return JSON.parse('['.repeat(1e5));", /nested too deeply/],
  ['for (const all = []; ; ) all.push(new ArrayBuffer(1e8));', /line 3: it needs more than 512 MB/],
])('says where and why `%s` fails, and runs the next script', (body, message) => {
  expect(() => run(body)).toThrow(message);
  expect(run('return 1 + 1;')).toBe(2);
});

it('says what a module lacks', () => {
  expect(() => runModule('const game = {};')).toThrow('export default');
});

it('ends an endless loop, even one that catches errors', () => {
  host.callSeconds = 0.2;
  expect(() => run('for (;;) try { for (;;); } catch {}')).toThrow(/line \d: it ran for more than 0.2 seconds/);
  expect(() => runModule('for (;;);')).toThrow('it ran for more than');
});
