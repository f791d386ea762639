import { FolderInput, ImagePlus, Images, Pencil, Plus } from 'lucide-react';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { dropLayer } from '../../../shared/map/editing/layers.ts';
import { sheetsFor } from '../../../shared/map/grids.ts';
import { membersOf, placedLayer, withMembers } from '../../../shared/map/layer-tree.ts';
import { isCellLayer, shownLayer, type MapLayer } from '../../../shared/map/layers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import { msg, t } from '../../../shared/messages.ts';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import { CommandIcon } from '../../session/controls.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import { addCollection, addTileset } from '../../tilesets/actions.tsx';
import { toolsOf } from '../../tools/store.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Section } from '../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import type { NewLayer } from '../../workers/level-edits.ts';
import { selectLayer, useActiveLayer } from './active-layer.ts';
import { addNewLayer } from './layer-actions.ts';
import { layerItems } from './layer-commands.ts';
import { addImageLayer } from './layer-image.ts';
import { LayerList } from './LayerList.tsx';
import { layerIcons, LayerRow } from './LayerRow.tsx';
import { mapViewOf, useMapView } from './map-view.ts';
import { ruleLayerAdditions } from './rules/additions.ts';
import styles from './terrain.module.css';
import { tilesetChoices } from './tileset-choices.ts';

export function LayersPanel({ level, edit }: LevelProps<MapSettings>): ReactNode {
  const session = useSession();
  const { tilesets } = useArt();
  const { settings } = level;
  const folded = useMapView((view) => view.folded);
  const active = useActiveLayer(level);
  const [renaming, setRenaming] = useState<string | null>(null);
  // On a map without tile layers the first brush is Start, which a first click should not place.
  const unpaintable = isCellLayer(active) ? undefined : active.id;
  useEffect(() => {
    if (unpaintable !== undefined) selectLayer(session, unpaintable);
  }, [session, level.uid, unpaintable]);

  const add = (layer: NewLayer): void => addNewLayer(session, level, active, layer);
  const addOwnArt = async (ask: typeof addTileset): Promise<void> => {
    const sheet = await ask(session);
    if (!sheet) return;
    session.edits.run('startWithSheet', {
      label: msg('Add layer'),
      levels: session.pack.levels.filter(({ uid }) => uid === level.uid),
      input: () => ({ over: active.id, sheet }),
      then: (ids) => ids.length > 0 && session.hasOnCanvas(level) && selectLayer(session, ids[0]),
    });
    toolsOf(session).set({ stamp: undefined });
  };
  const additions = (): (MenuItem | 'separator')[] => [
    ...tilesetChoices(sheetsFor(settings, tilesets)).map(({ label, type, sheet, set }) => ({
      label,
      icon: layerIcons[type],
      onSelect: () => add({ sheet, set }),
    })),
    'separator',
    { label: t('From a New Tileset…'), icon: ImagePlus, onSelect: () => void addOwnArt(addTileset) },
    { label: t('From Separate Images…'), icon: Images, onSelect: () => void addOwnArt(addCollection) },
    'separator',
    ...ruleLayerAdditions(session, level, active),
    'separator',
    {
      label: t('Object Layer'),
      icon: layerIcons.objects,
      onSelect: () => add({ plain: { type: 'objects', name: 'Objects', ...shownLayer, objects: [] } }),
    },
    { label: t('Image Layer…'), icon: layerIcons.image, onSelect: () => void addImageLayer(session, level, active.id) },
    {
      label: t('Group'),
      icon: layerIcons.group,
      onSelect: () => add({ plain: { type: 'group', name: t('Group'), ...shownLayer } }),
    },
  ];

  const drop = (id: string, target: MapLayer): void =>
    edit(msg('Move layer'), (change) => dropLayer(change, id, target));
  const menuOf = (layer: MapLayer): MenuItem[] => [
    { label: t('Rename Layer'), icon: Pencil, onSelect: () => setRenaming(layer.id) },
    ...layerItems(session, level, layer, ['duplicate', 'mergeDown', 'takeSelection']),
    ...settings.layers
      .filter(
        (group) => group.type === 'group' && group.id !== layer.group && !withMembers(settings, layer).includes(group),
      )
      .map((group) => ({
        label: t('Move into {name}', { name: group.name }),
        icon: FolderInput,
        onSelect: () => drop(layer.id, group),
      })),
    ...layerItems(session, level, layer, ['raise', 'lower', 'delete']),
  ];

  const rowsIn = (group?: string): MapLayer[] =>
    membersOf(settings, group)
      .toReversed()
      .flatMap((layer) => [layer, ...(folded.includes(layer.id) ? [] : rowsIn(layer.id))]);
  const fold = ({ id }: MapLayer): void =>
    mapViewOf(session).set({ folded: folded.includes(id) ? folded.filter((other) => other !== id) : [...folded, id] });

  const buttons = (
    <>
      {['highlight', 'solo', 'raise', 'lower', 'delete'].map((name) => (
        <CommandIcon key={name} id={`layer.${name}`} />
      ))}
      <Menu items={additions}>
        <IconButton icon={Plus} label={t('Add Layer')} />
      </Menu>
    </>
  );
  const rows = rowsIn();
  return (
    <div className={styles.layersPanel} style={{ '--rows': rows.length } as CSSProperties}>
      <Section title={t('Layers')} actions={buttons}>
        <LayerList
          {...{ rows, active, renaming }}
          onChoose={({ id }) => selectLayer(session, id)}
          onRename={({ id }) => setRenaming(id)}
        >
          {(layer, top) => (
            <LayerRow
              key={layer.id}
              {...{ layer, top, edit }}
              placed={placedLayer(settings, layer)}
              folded={folded.includes(layer.id)}
              onFold={() => fold(layer)}
              active={layer === active}
              renaming={layer.id === renaming}
              menu={() => menuOf(layer)}
              onRenaming={(on) => setRenaming(on ? layer.id : null)}
              onDrop={(id) => drop(id, layer)}
            />
          )}
        </LayerList>
      </Section>
    </div>
  );
}
