import { deepEqual } from 'fast-equals';
import type { Tileset } from '../autotile/tileset.ts';
import { freeId } from '../free-id.ts';
import { msg, type Localizable } from '../messages.ts';
import { joinById, type Joined } from './ids.ts';
import { joinImages, keepingPictures } from './join-images.ts';
import type { LevelFormat } from './kind.ts';
import type { Definition, Pack, PackContent } from './model.ts';
import { withReferencesRenamed, type Renames } from './references.ts';
import { derivedUid, freeUid } from './uids.ts';

export interface JoinOptions {
  /**
   * Levels from a pack keep their own pictures. Others, such as a CSV grid, take the pictures of the pack they join.
   */
  isPack?: boolean;
}

/**
 * Appends levels with the art and definitions that they use. What the pack already has is shared. Anything else whose
 * id is taken gets a free one, and the notes list the renamed levels.
 */
export function joinPack(
  pack: Pack,
  added: PackContent,
  kinds: readonly LevelFormat[],
  { isPack = false }: JoinOptions = {},
): { pack: Pack; notes: Localizable[] } {
  const images = joinImages(pack, added.images, kinds);
  const tilesets = joinTilesets(pack.tilesets, added.tilesets, images.renamed);
  const level = freeUidsFor(added.levels, pack.levels);
  const renames = { image: images.renamed, tileset: tilesets.renamed, level };
  const definitions = joinDefinitions(pack.definitions, added.definitions, kinds, renames);

  const notes: Localizable[] = [];
  const taken = new Set(pack.levels.map(({ id }) => id));
  const uids = new Set(pack.levels.map(({ uid }) => uid));
  const linked = withReferencesRenamed(added, kinds, { ...renames, definition: definitions.renamed });
  const levels = keepingPictures(linked, images, kinds, isPack);
  const count = levels.filter((each, index) => each !== linked.levels[index]).length;
  if (count > 0) {
    notes.push(
      msg(
        '{count, plural, one {# level keeps the pictures that it came with} other {# levels keep the pictures that they came with}}, where this pack has others.',
        { count },
      ),
    );
  }
  const appended = levels.map((each) => {
    const [id, uid] = [freeId(each.id, taken), freeUid(level.get(each.uid) ?? each.uid, uids)];
    taken.add(id);
    uids.add(uid);
    if (id !== each.id)
      notes.push(msg('The id "{id}" was taken, so that level is now "{newId}".', { id: each.id, newId: id }));
    return { ...each, id, uid };
  });
  const content = { images: images.all, tilesets: tilesets.all, definitions: definitions.all };
  return { pack: { ...pack, ...content, levels: pack.levels.concat(appended) }, notes };
}

function freeUidsFor(added: readonly { uid: string }[], present: readonly { uid: string }[]): Map<string, string> {
  const taken = new Set(present.map(({ uid }) => uid));
  return new Map(added.filter(({ uid }) => taken.has(uid)).map(({ uid }) => [uid, freeUid(uid, taken)]));
}

/** Sheets come first, because a skin's floor may name one that gets another id. */
function joinTilesets(
  present: readonly Tileset[],
  added: readonly Tileset[],
  image: Renames['image'],
): Joined<Tileset> {
  const ofType = (type: Tileset['type'], renames: Renames): readonly Tileset[] =>
    withReferencesRenamed({ tilesets: added.filter((tileset) => tileset.type === type) }, [], renames).tilesets;
  const sheets = joinById(present, ofType('sheet', { image }));
  const skins = joinById(sheets.all, ofType('skin', { image, tileset: sheets.renamed }));
  return { all: skins.all, renamed: new Map([...sheets.renamed, ...skins.renamed]) };
}

/** A definition that differs from the pack's version comes in as a copy, and so does any that refers to such a copy. */
function joinDefinitions(
  present: readonly Definition[],
  added: readonly Definition[],
  kinds: readonly LevelFormat[],
  renames: Renames,
): Joined<Definition> {
  const byUid = new Map(present.map((definition) => [definition.uid, definition]));
  const renamed = new Map<string, string>();
  for (;;) {
    const { definitions } = withReferencesRenamed({ definitions: added }, kinds, { ...renames, definition: renamed });
    const current = definitions.map((definition) => ({
      ...definition,
      uid: renamed.get(definition.uid) ?? definition.uid,
    }));
    const clash = current.findIndex((each) => byUid.has(each.uid) && !deepEqual(byUid.get(each.uid), each));
    if (clash < 0) {
      const fresh = current.filter(({ uid }) => !byUid.has(uid));
      return { all: fresh.length > 0 ? [...present, ...fresh] : present, renamed };
    }
    // Derived, so that a second import of the same file finds the copy that the first one made.
    renamed.set(added[clash].uid, derivedUid(current[clash].uid, JSON.stringify(added[clash])));
  }
}
