import { truncateSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { useCommand } from './testing/command.ts';

const { run, write, read, list, path } = useCommand();

/** A refusal takes little more than Node itself. */
const HEAP_MEGABYTES = 96;
const PEAK_MEGABYTES = 250;
const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

/** The heap's cap does not cover typed arrays, so the process also reports its peak size. */
function expectRefusal(line, message) {
  const before = list();
  const { status, stdout, stderr } = run(line, [`--max-old-space-size=${HEAP_MEGABYTES}`, '--import', REPORT_PEAK]);
  expect(stderr).toMatch(message);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(Number(/peak (\d+)/.exec(stderr)[1]) / 1024).toBeLessThan(PEAK_MEGABYTES);
  expect(list()).toEqual(before);
}

/** Writes a real one-level terrain pack again with other levels. */
function writePack(levelsFrom) {
  write('seed.txt', '0');
  run('import seed.txt --kind terrain -o big.tilepack');
  const pack = JSON.parse(read('big.tilepack'));
  write('big.tilepack', JSON.stringify({ ...pack, levels: levelsFrom(pack.levels[0]) }));
}

const copies = (amount, level) => Array.from({ length: amount }, (_, index) => ({ ...level, id: String(index) }));

const tiledMap = (width, height, content = '') =>
  `<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="32" tileheight="32">${content}</map>`;

describe('limits, under a memory cap', () => {
  it.each([
    ['match3', 64],
    ['link', 64],
    ['mines', 255],
    ['terrain', 4096],
  ])('takes a %s grid up to %i cells wide', (kind, side) => {
    const line = `import grid.txt --kind ${kind} -o out.tilepack`;
    write('grid.txt', '0'.repeat(side + 1));
    expectRefusal(line, `over the limit of ${side}×${side}`);
    write('grid.txt', '0'.repeat(side));
    expect(run(line).status).toBe(0);
  });

  it.each([
    ['rows', '0\n'.repeat(15_000_000)],
    ['columns', '0,'.repeat(15_000_000)],
    ['cells', `${'0'.repeat(4097)}\n`.repeat(4097)],
  ])('refuses a text grid with millions of %s', (_, text) => {
    write('grid.txt', text);
    expectRefusal('import grid.txt --kind terrain -o out.tilepack', /limit (is|of) 4096×4096/);
  });

  it('refuses a huge level that a small file declares', () => {
    write('map.tmx', tiledMap(100_000, 100_000));
    expectRefusal('check map.tmx', '4096×4096');
    writePack((level) => [{ ...level, width: 100_000, height: 100_000 }]);
    expectRefusal('check big.tilepack', '4096×4096');
  });

  it('refuses too many levels', () => {
    write('many.fen', '3k5/9/9/9/9/9/9/9/9/4K4\n'.repeat(1_000_000));
    expectRefusal('import many.fen -o out.tilepack', '10,000 levels');
    writePack((level) => copies(10_001, level));
    expectRefusal('check big.tilepack', '10,000 levels');
  });

  it('refuses too many cells', () => {
    writePack((level) => copies(8, { ...level, width: 4096, height: 4096 }));
    expectRefusal('check big.tilepack', '128 million cells');
  });

  it.each(['tilepack', 'tmx', 'fen'])('refuses a .%s over 256 MB without reading it', (extension) => {
    write(`huge.${extension}`, '');
    truncateSync(path(`huge.${extension}`), 256 * 1024 * 1024 + 1);
    expectRefusal(`check huge.${extension}`, 'limit of 256 MB');
  });

  it('refuses to read or write an image over 16,384 pixels a side', () => {
    write('wide.png', PNG.sync.write(new PNG({ width: 16_385, height: 32 })));
    write(
      'map.tmx',
      tiledMap(
        1,
        1,
        '<tileset firstgid="1" name="wide" tilewidth="32" tileheight="32"><image source="wide.png"/></tileset>',
      ),
    );
    expectRefusal('check map.tmx', '16,384 pixels');
    write('grid.txt', '0'.repeat(4096));
    run('import grid.txt --kind terrain -o wide.tilepack');
    expectRefusal('export wide.tilepack --format png -o out', '16,384 pixels');
  });
});
