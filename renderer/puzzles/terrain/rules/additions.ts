import { ImagePlus, ListChecks } from 'lucide-react';
import { sheetsFor } from '../../../../shared/map/grids.ts';
import type { MapLayer } from '../../../../shared/map/layers.ts';
import { ruleSetsOf } from '../../../../shared/map/rules/rule-sets.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { t } from '../../../../shared/messages.ts';
import type { EditorSession } from '../../../session/session.ts';
import { addTileset } from '../../../tilesets/actions.tsx';
import type { MenuItem } from '../../../ui/Menu.tsx';
import type { NewLayer } from '../../../workers/level-edits.ts';
import { addNewLayer } from '../layer-actions.ts';

/** The entries of Add Layer that make a rule layer: with a new set, or with one of the pack's. */
export function ruleLayerAdditions(session: EditorSession, level: MapLevel, active: MapLayer): MenuItem[] {
  const add = (layer: NewLayer): void => addNewLayer(session, level, active, layer);
  const addNew = (tileset: string): void => add({ newRules: t('Rules'), tileset });
  const sheets = sheetsFor(level.settings, session.pack.tilesets);
  const own = sheets.filter((sheet) => session.pack.tilesets.includes(sheet));
  const likeliest = own.find(({ id }) => 'tileset' in active && id === active.tileset) ?? own.at(-1) ?? sheets[0];
  return [
    { label: t('Rule Layer'), icon: ListChecks, onSelect: () => addNew(likeliest.id) },
    {
      label: t('Rule Layer from an Image…'),
      icon: ImagePlus,
      onSelect: () => void addTileset(session, { isForRules: true }).then((sheet) => sheet && addNew(sheet.id)),
    },
    ...ruleSetsOf(session.context).map((set) => ({
      label: t('Rule Layer: {name}', { name: set.name }),
      icon: ListChecks,
      onSelect: () => add({ rules: set }),
    })),
  ];
}
