import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { importHost } from '../../shared/formats/import-host.ts';
import { previewExport } from '../../electron/files/exchange/export.ts';
import { importFiles } from '../../electron/files/exchange/import.ts';
import { exportWarnings } from '../../shared/formats/export-plan.ts';
import { exported, readJson } from '../../shared/formats/testing/disk.ts';
import { english } from '../../shared/messages.ts';
import { add, all, edited, paint, setFields, threeLevels } from '../../shared/pack/merge/testing/versions.ts';
import { applyImport } from '../../shared/pack/merge/updates/apply.ts';
import { planImport } from '../../shared/pack/testing/at-once.ts';
import { planningOf } from '../../shared/pack/planning.ts';
import { addVariants } from '../../shared/pack/variant-edits.ts';
import { join } from '../../shared/paths.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { artWithoutPixels } from '../../shared/testing/packs.ts';

const secrets = { privateNotes: 'Paywall', players: { attempts: 10, wins: 4, fingerprint: 'f' } };
const plan = { group: 'Woods', target: 0.3, ...secrets };
const plain = edited(threeLevels(), (edit) => add(edit, { kind: 'terrain', width: 4, height: 4 }));
const vary = (edit) => addVariants(edit, ['001']);
const planned = edited(plain, all(setFields('001', plan), setFields('004', plan), vary, setFields('001-b', secrets)));

function updated(pack, path, kind?) {
  const changes = planImport(pack, importFiles([path], { kind }), kinds, importHost(artWithoutPixels, new Map()));
  return applyImport(pack, changes, () => 'update', kinds);
}

it('exports a variant only by its id, and says so', () => {
  const summary = previewExport(planned, { format: 'png' });
  expect(summary.files).toEqual(['001.png', '002.png', '003.png', '004.png']);
  expect(exportWarnings(summary).map(english)).toEqual(['1 variant is not written, as it was not chosen: 001-b']);
  const named = previewExport(planned, { format: 'png', levelIds: ['001-b'] });
  expect([named.files, exportWarnings(named)]).toEqual([['001-b.png'], []]);
});

it('gives the JSON export the group and the target, and nothing else of the plan', async () => {
  const unplanned = edited(plain, all(setFields('001', secrets), setFields('004', secrets), vary));
  const [before, after, whole] = await Promise.all([plain, unplanned, planned].map((pack) => exported(pack, 'json')));
  const text = (folder) => readFileSync(join(folder, 'pack.json'), 'utf8');
  expect(text(after)).toBe(text(before));
  expect(text(whole).replace(/^ *"(group|target)": .*\n/gm, '')).toBe(text(before));

  const { levels, notes } = importFiles([join(whole, 'pack.json')], {});
  const shared = { group: 'Woods', target: 0.3 };
  expect([levels.map(planningOf), notes]).toEqual([[shared, {}, {}, shared], []]);
});

it('takes a changed group and target from a JSON export, and keeps the rest', async () => {
  const folder = await exported(planned, 'json');
  const path = join(folder, 'pack.json');
  expect(updated(planned, path).updated).toEqual([]);
  const json = readJson(folder, 'pack.json');
  Object.assign(json.levels[0], { group: 'Caves', target: 0 });
  writeFileSync(path, JSON.stringify(json));
  expect(planningOf(updated(planned, path).pack.levels[0])).toEqual({ ...plan, group: 'Caves', target: 0 });
});

it.each(['csv', 'tmx', 'json'])(
  'keeps the plan of a level and its variant through an update from %s',
  async (format) => {
    for (const [index, id] of ['001', '001-b'].entries()) {
      const folder = await exported(edited(planned, paint(id, 'mask', [4, 4])), format, { levelIds: [id] });
      const names = readdirSync(folder);
      for (const name of names) expect(readFileSync(join(folder, name), 'latin1')).not.toMatch(/Paywall|variantOf/);
      const result = updated(planned, join(folder, format === 'json' ? 'pack.json' : `${id}.${format}`), 'match3');
      expect(result.updated).toEqual([id]);
      expect(planningOf(result.pack.levels[index])).toEqual(planningOf(planned.levels[index]));
    }
  },
);
