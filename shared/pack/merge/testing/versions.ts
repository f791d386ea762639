import { openPack, readPack, writePack } from '../../../puzzles/pack-file.ts';
import { kindNamed, kinds } from '../../../puzzles/registry.ts';
import { documentOf, textOf } from '../../../testing/packs.ts';
import { decodeText, encodeText } from '../../../text.ts';
import { english } from '../../../messages.ts';
import { addLevel } from '../../level-list.ts';
import { createPack } from '../../model.ts';
import { mergeFiles } from '../marks/files.ts';

let seed = 0;

/** A copy of the pack after a designer's edit. Each call is another designer, with other uids. */
export function edited(pack, change) {
  const document = documentOf(readPack(writePack(pack)), { seed: ++seed });
  document.transact('Edit', change);
  return document.pack;
}

/** As New Level does, with the name that it offers. */
export function add(edit, { kind = 'match3', name = `Level ${edit.pack.levels.length + 1}`, ...rest } = {}) {
  const level = { kind: kindNamed(kind), name, ...kindNamed(kind).size.initial, ...rest };
  return addLevel(edit, level);
}

export const onLevel = (id, change) => (edit) => edit.level(id, change);

export const paint = (id, plane, ...cells) =>
  onLevel(id, (level) => cells.forEach(([x, y, value = 0]) => level.set(plane, x, y, value)));

export const setRules = (id, rules) =>
  onLevel(id, (level) => level.update({ settings: { ...level.level.settings, ...rules } }));

export const setFields = (id, fields) => onLevel(id, (level) => level.update(fields));

export const all =
  (...changes) =>
  (edit) =>
    changes.forEach((change) => change(edit));

/** Three match-3 levels, 001 to 003, each with its own holes. */
export const threeLevels = () =>
  edited(createPack('Game'), (edit) => {
    for (const y of [1, 2, 3]) paint(add(edit), 'mask', [0, y], [8, y], [0, 8 - y], [8, 8 - y])(edit);
  });

/** The text that the first release would have saved. */
export const asVersion1 = (pack) =>
  textOf(pack)
    .replace('"version": 2', '"version": 1')
    .replace(/^ *("definitions": \[\]|"uid": "\w+"),\n/gm, '')
    .replace(/"uid": "\w+", /g, '');

export const textsOf = (base, ours, theirs, write = textOf) => ({
  base: write(base),
  ours: write(edited(base, ours)),
  theirs: write(edited(base, theirs)),
});

/** The pack is saved and read again, so every test also shows that the result opens. */
const reopened = ({ pack, notes, clashes }) => {
  const again = openPack(writePack(pack));
  if (again.notes.length > 0) throw new Error(`The merged pack needs repairs:\n${decodeText(writePack(pack))}`);
  const level = (id) => again.pack.levels.find((each) => each.id === id);
  return {
    ...again.pack,
    pack: again.pack,
    ids: pack.levels.map(({ id }) => id),
    level,
    clashes,
    notes: notes.map(english),
  };
};

export function byDriver({ base = '', ours, theirs }) {
  const file = (name, text) => ({ name, bytes: encodeText(text) });
  return reopened(
    mergeFiles({ base: file('base', base), ours: file('ours', ours), theirs: file('theirs', theirs) }, kinds),
  );
}

export const opened = (text) => reopened(openPack(encodeText(text)));
