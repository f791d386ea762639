import type { AutoSet, Sheet } from '../../../shared/autotile/sheet.ts';
import { shownName } from '../../../shared/default-names.ts';
import type { Layer } from '../../../shared/map/settings.ts';
import { t } from '../../../shared/messages.ts';

/** Something that a layer can paint with: a set, or a sheet's plain tiles. */
export interface TilesetChoice {
  key: string;
  label: string;
  type: Layer['type'];
  sheet: Sheet;
  set?: AutoSet;
}

/** The key of what a layer paints with now. */
export function choiceOf(layer: Layer): string {
  return choiceKey(layer.tileset, 'set' in layer ? layer.set : undefined);
}

function choiceKey(tileset: string, set?: string): string {
  return JSON.stringify([tileset, set]);
}

export function tilesetChoices(sheets: readonly Sheet[]): TilesetChoice[] {
  const nameOf = ({ id, name }: Sheet): string =>
    sheets.some((other) => other.name === name && other.id !== id) ? `${shownName(name)} (${id})` : shownName(name);
  return sheets.flatMap((sheet): TilesetChoice[] => [
    ...sheet.sets.map((set): TilesetChoice => ({
      key: choiceKey(sheet.id, set.id),
      label:
        set.name === sheet.name
          ? nameOf(sheet)
          : t('{sheet}: {set}', { sheet: nameOf(sheet), set: shownName(set.name) }),
      type: set.type === 'corner' ? 'corner' : 'auto',
      sheet,
      set,
    })),
    {
      key: choiceKey(sheet.id),
      label: t('{sheet}: Plain Tiles', { sheet: nameOf(sheet) }),
      type: 'tiles',
      sheet,
    },
  ]);
}
