import { expect, it } from 'vitest';
import { disk } from '../../electron/files/exchange/import.ts';
import { InputError } from '../errors.ts';
import { requireOpenable } from '../pack/integrity.ts';
import { joinPack } from '../pack/join.ts';
import { createPack } from '../pack/model.ts';
import { join } from '../paths.ts';
import { checkLevel } from '../puzzles/analyze.ts';
import { readPack, writePack } from '../puzzles/pack-file.ts';
import { kinds } from '../puzzles/registry.ts';
import { sampleXqf } from '../puzzles/xiangqi/testing/xqf.ts';
import { Random } from '../random.ts';
import { exporters, findImporter, importers, importExtensions } from './registry.ts';
import { exported, filesIn, folderWith } from './testing/disk.ts';
import { fullMap, fullMapFiles } from './testing/full-map.ts';
import { mixedPack } from './testing/levels.ts';
import { ownArtPack } from './testing/own-art.ts';
import { encodings, infiniteMap, richMap, shoreTerrains, tilesetFiles } from './testing/tiled-files.ts';

const MUTANTS = Number(process.env.MUTANTS ?? 60);
const ODD_NUMBERS = ['0', '-1', '1.5', '255', '4097', '65536', '4294967296', '1e999', 'null', '""', ''];

const ldtk = JSON.stringify({
  levels: [
    { identifier: 'A', layerInstances: [{ __type: 'IntGrid', __cWid: 2, __cHei: 2, intGridCsv: [1, 0, 2, 1] }] },
  ],
});

const world = JSON.stringify({
  maps: [{ fileName: 'infinite.tmx', x: -64, y: 32 }],
  patterns: [{ regexp: 'part-(\\d+)-(\\d+)', multiplierX: 64, multiplierY: 64 }],
});

/** Files that import cleanly: written ones, and whatever each exporter makes. */
async function specimens() {
  const maps = Object.fromEntries(encodings.map((encoding) => [`${encoding}.tmx`, richMap(encoding)]));
  const sets = Object.entries(shoreTerrains).map(([name, xml]) => [
    `${name}.tsx`,
    tilesetFiles(xml)['sets/shore.tsx'].replace('../', ''),
  ]);
  const written = {
    ...maps,
    ...Object.fromEntries(sets),
    'infinite.tmx': infiniteMap,
    'a.ldtk': ldtk,
    'a.world': world,
    'a.xqf': sampleXqf(18),
    'a.ubb': '[DhtmlXQ][DhtmlXQ_title]A[/DhtmlXQ_title][DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist][/DhtmlXQ]',
    'maps/full.tmx': fullMap,
  };
  const folder = folderWith({ ...tilesetFiles(), ...fullMapFiles(), 'part-1-2.tmx': infiniteMap, ...written });
  const found = Object.entries(written).map(([name, text]) => ({ path: join(folder, name), bytes: Buffer.from(text) }));

  const own = ownArtPack(1);
  const pack = { ...own, levels: [...mixedPack().levels, ...own.levels] };
  // These two cannot be read back by the importer for their extension.
  const twoWay = exporters.filter(
    ({ format }) => !['json', 'txt'].includes(format) && importExtensions.includes(format),
  );
  for (const { format } of twoWay) {
    const output = await exported(pack, format);
    for (const [name, bytes] of Object.entries(filesIn(output))) {
      const kind = pack.levels.find(({ id }) => name === `${id}.${format}`)?.kind;
      if (findImporter(name)) found.push({ path: join(output, name), bytes, kind });
    }
  }
  return found;
}

function mutate(bytes, random) {
  const text = bytes.toString('latin1');
  const at = random.below(text.length);
  const end = at + 1 + random.below(40);
  const replaceOne = (pattern, replacement) => {
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) return text;
    const { 0: found, index } = random.pick(matches);
    return text.slice(0, index) + replacement + text.slice(index + found.length);
  };
  const mutations = [
    () => text.slice(0, at),
    () => text.slice(0, at) + text.slice(end),
    () => text.slice(0, end) + text.slice(at),
    () => text.slice(0, at) + String.fromCharCode(random.below(256)) + text.slice(at + 1),
    () => replaceOne(/\d+/g, random.pick(ODD_NUMBERS)),
    () => replaceOne(/(?<=[a-z]("|&quot;)?(="|: ?))\d+/g, random.pick(ODD_NUMBERS)),
    () => replaceOne(/[a-z]{2,}/gi, random.pick(['x', 'constructor', '__proto__', 'layers', 'tiles'])),
    () => replaceOne(/^.*\n/gm, ''),
  ];
  return Buffer.from(random.pick(mutations)(), 'latin1');
}

it('every importer turns a damaged file into a sound pack or an InputError', async () => {
  const files = await specimens();
  expect(new Set(files.map(({ path }) => findImporter(path)))).toEqual(new Set(importers));

  const random = Random.seeded(Number(process.env.SEED ?? 1));
  const images = new Map();
  const outcomes = { read: 0, refused: 0 };
  for (const { path, bytes, kind } of files) {
    const read = (content) => {
      const source = { ...disk, path, bytes: content, kind };
      const readImage = (image) => images.get(image) ?? images.set(image, source.readImage(image)).get(image);
      return findImporter(path).read({ ...source, readImage });
    };
    read(bytes);
    for (let count = 0; count < MUTANTS; count++) {
      const mutant = mutate(bytes, random);
      let pack;
      try {
        ({ pack } = joinPack(createPack(''), { definitions: [], ...read(mutant) }, kinds));
        requireOpenable(pack, kinds);
      } catch (error) {
        if (!(error instanceof InputError)) throw new Error(`mutant ${count} of ${path}`, { cause: error });
        outcomes.refused++;
        continue;
      }
      for (const level of readPack(writePack(pack)).levels) checkLevel(level, pack);
      outcomes.read++;
    }
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan((files.length * MUTANTS) / 10);
});
