import type { Tileset } from '../../shared/autotile/tileset.ts';
import { mapsToRefit, setCellSize } from '../../shared/map/editing/cell-size.ts';
import type { MapEdit } from '../../shared/map/editing/paint.ts';
import { msg } from '../../shared/messages.ts';
import type { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { Level } from '../../shared/pack/model.ts';
import { sumOf } from '../../shared/sum.ts';
import { effortOnSettings, INSTANT_EFFORT } from '../session/effort.ts';
import type { EditorSession } from '../session/session.ts';
import type { TilesetDraft } from './editor/draft.ts';
import { withTileset } from './pack-art.ts';

export const saveLabels = {
  skin: { add: msg('Add skin'), edit: msg('Edit skin') },
  sheet: { add: msg('Add tileset'), edit: msg('Edit tileset') },
};

/** The levels that change along with a tileset, and the same change made at once and in the background. */
interface Followers {
  levels: readonly Level[];
  change: (edit: LevelEdit<never>) => void;
  changeLater: () => void;
}

/**
 * A new skin also goes on the selected boards, and maps follow a sheet's new tile size. It is one undo step, unless
 * those levels are too much work for one frame: they then follow in a second.
 */
export function saveTileset(session: EditorSession, { tileset, images }: TilesetDraft<Tileset>): boolean {
  const before = session.pack.tilesets.find(({ id }) => id === tileset.id);
  const followers = followersOf(session, before, tileset);
  const isQuick = sumOf(followers?.levels ?? [], effortOnSettings) <= INSTANT_EFFORT;
  const isSaved = session.transact(saveLabels[tileset.type][before ? 'edit' : 'add'], (edit) => {
    edit.update(withTileset(edit.pack, tileset, images));
    if (followers && isQuick) for (const { id } of followers.levels) edit.level(id, followers.change);
  });
  if (isSaved && !isQuick) followers?.changeLater();
  return isSaved;
}

function followersOf(session: EditorSession, before: Tileset | undefined, after: Tileset): Followers | undefined {
  if (after.type === 'skin' && !before) {
    const levels = session.selectedLevels.filter(({ settings }) => 'skin' in Object(settings));
    const change = (edit: LevelEdit<object>): void =>
      edit.update({ settings: { ...edit.level.settings, skin: after.id } });
    const ids = levels.map(({ id }) => id);
    return {
      levels,
      change,
      changeLater: () => session.editLevels(msg('Change {label}', { label: msg('Skin') }), ids, change),
    };
  }
  if (after.type !== 'sheet' || before?.type !== 'sheet') return undefined;
  const levels = mapsToRefit(session.pack.levels, before, after);
  const cell = { width: after.tileWidth, height: after.tileHeight };
  return {
    levels,
    change: (edit: MapEdit) => setCellSize(edit, cell),
    changeLater: () =>
      session.edits.run('setCellSize', {
        label: msg('Change {label}', { label: msg('Cell size') }),
        levels,
        input: () => cell,
        effort: effortOnSettings,
      }),
  };
}
