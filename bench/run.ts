import { readdirSync } from 'node:fs';
import { messageOf } from '../shared/errors.ts';
import type { Benchmark } from './measure.ts';

// `npm run bench -- link mines` runs only the files whose names hold those words.
const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname).filter(
  (file) => file.endsWith('.bench.ts') && (wanted.length === 0 || wanted.some((word) => file.includes(word))),
);

console.log('| Work | Ours | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|');
for (const file of files) {
  try {
    const { run } = (await import(`./${file}`)) as { run: Benchmark };
    for (const { work, ours, baseline, ratio, target, met } of await run()) {
      console.log(`| ${work} | ${ours} | ${baseline} | ${ratio.toFixed(2)} | ${target} | ${met ? 'yes' : 'no'} |`);
    }
  } catch (error) {
    console.error(`${file}: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
