import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

// Compiling the command takes longer than most of its runs, and Node 20 keeps no compiled code by itself.

/** Bytecode is good only for the Node that made it. */
function cacheOf(bundle: string): string {
  return `${bundle}.${process.version}-${process.platform}-${process.arch}.cache`;
}

function compile(bundle: string, cachedData?: Buffer): Script {
  const source = `(function (exports, require, __filename, __dirname) {${readFileSync(bundle, 'utf8')}\n})`;
  return new Script(source, { filename: bundle, cachedData });
}

/** Stores V8's bytecode for all of a CommonJS bundle beside it. */
export function writeCodeCache(bundle: string): void {
  // Not imported, which would make every run load it.
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--no-lazy');
  const script = compile(bundle);
  // A cache is accepted only under the flags that it was stored with.
  setFlagsFromString('--lazy');
  writeFileSync(cacheOf(bundle), script.createCachedData());
}

/** Without a cache for this Node, the source is compiled as usual. */
export function runBundle(bundle: string): void {
  const cache = existsSync(cacheOf(bundle)) ? readFileSync(cacheOf(bundle)) : undefined;
  const run = compile(bundle, cache).runInThisContext() as (...scope: unknown[]) => void;
  run({}, createRequire(bundle), bundle, dirname(bundle));
}
