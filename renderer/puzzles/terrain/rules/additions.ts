import { ImagePlus, ListChecks } from 'lucide-react';
import { dropLayer } from '../../../../shared/map/editing/layers.ts';
import type { MapEdit } from '../../../../shared/map/editing/paint.ts';
import { addRuleLayer, addRuleSet, startingRules } from '../../../../shared/map/editing/rule-sets.ts';
import { sheetsFor } from '../../../../shared/map/grids.ts';
import type { MapLayer } from '../../../../shared/map/layers.ts';
import { ruleSetsOf, type RuleSet } from '../../../../shared/map/rules/rule-sets.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { msg, t } from '../../../../shared/messages.ts';
import type { PackEdit } from '../../../../shared/pack/pack-edit.ts';
import type { EditorSession } from '../../../session/session.ts';
import { addTileset } from '../../../tilesets/actions.tsx';
import type { MenuItem } from '../../../ui/Menu.tsx';
import { selectLayer } from '../active-layer.ts';

/** The entries of Add Layer that make a rule layer: with a new set, or with one of the pack's. */
export function ruleLayerAdditions(session: EditorSession, level: MapLevel, active: MapLayer): MenuItem[] {
  const add = (setFor: (edit: PackEdit) => RuleSet): void => {
    let id = active.id;
    session.transact(msg('Add layer'), (edit) => {
      id = addRuleLayer(edit, level.id, active.id, setFor(edit));
      if (active.type === 'group') edit.level(level.id, (map: MapEdit) => dropLayer(map, id, active));
    });
    selectLayer(session, id);
  };
  const addNew = (tileset: string): void => add((edit) => addRuleSet(edit, t('Rules'), startingRules(edit, tileset)));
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
      onSelect: () => add(() => set),
    })),
  ];
}
