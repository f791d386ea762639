import { ArrowDown, ArrowUp, Copy, ImagePlus, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  addLayer,
  duplicateLayer,
  moveLayer,
  removeLayer,
  startWithSheet,
} from '../../../shared/map/editing/layers.ts';
import type { MapEdit } from '../../../shared/map/editing/paint.ts';
import type { MapLayer } from '../../../shared/map/layers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import { msg, t, type Localizable } from '../../../shared/messages.ts';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { addTileset } from '../../tilesets/actions.tsx';
import { toolsOf } from '../../tools/store.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Section } from '../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { selectLayer, useActiveLayer } from './active-layer.ts';
import { layerIcons, LayerRow } from './LayerRow.tsx';
import styles from './terrain.module.css';
import { tilesetChoices } from './tileset-choices.ts';

export function LayersPanel({ level, edit }: LevelProps<MapSettings>): ReactNode {
  const session = useSession();
  const { tilesets } = useArt();
  const { layers } = level.settings;
  const active = useActiveLayer(level);
  const [renaming, setRenaming] = useState<string | null>(null);

  const create = (label: Localizable, make: (change: MapEdit) => string): void => {
    let id = active.id;
    edit(label, (change) => (id = make(change)));
    selectLayer(session, id);
  };
  const addOwnArt = async (): Promise<void> => {
    const sheet = await addTileset(session);
    if (!sheet) return;
    create(msg('Add layer'), (change) => startWithSheet(change, active.id, sheet, session.art.current.tilesets));
    toolsOf(session).set({ stamp: undefined });
  };
  const additions = (): (MenuItem | 'separator')[] => [
    ...tilesetChoices(tilesets).map(({ label, type, sheet, set }) => ({
      label,
      icon: layerIcons[type],
      onSelect: () => create(msg('Add layer'), (change) => addLayer(change, active.id, sheet, set)),
    })),
    'separator',
    { label: t('From a New Tileset…'), icon: ImagePlus, onSelect: () => void addOwnArt() },
  ];

  const actionsOn = (
    layer: MapLayer,
  ): Record<'up' | 'down' | 'remove', Required<Omit<MenuItem, 'shortcut' | 'checked'>>> => {
    const index = layers.indexOf(layer);
    const moveTo = (to: number) => (): void => edit(msg('Move layer'), (change) => moveLayer(change, layer.id, to));
    const remove = (): void => {
      if (layer === active) selectLayer(session, layers[index > 0 ? index - 1 : 1].id);
      edit(msg('Delete layer'), (change) => removeLayer(change, layer.id));
    };
    return {
      up: {
        label: t('Move Layer Up'),
        icon: ArrowUp,
        disabled: index === layers.length - 1,
        onSelect: moveTo(index + 1),
      },
      down: { label: t('Move Layer Down'), icon: ArrowDown, disabled: index === 0, onSelect: moveTo(index - 1) },
      remove: { label: t('Delete Layer'), icon: Trash2, disabled: layers.length === 1, onSelect: remove },
    };
  };
  const menuOf = (layer: MapLayer): MenuItem[] => [
    { label: t('Rename Layer'), icon: Pencil, onSelect: () => setRenaming(layer.id) },
    {
      label: t('Duplicate Layer'),
      icon: Copy,
      onSelect: () => create(msg('Duplicate layer'), (change) => duplicateLayer(change, layer)),
    },
    ...Object.values(actionsOn(layer)),
  ];

  const buttons = (
    <>
      {Object.entries(actionsOn(active)).map(([action, { onSelect, ...button }]) => (
        <IconButton key={action} {...button} onClick={onSelect} />
      ))}
      <Menu items={additions}>
        <IconButton icon={Plus} label={t('Add Layer')} />
      </Menu>
    </>
  );
  return (
    <Section title={t('Layers')} actions={buttons}>
      <ul className={styles.layers}>
        {layers.toReversed().map((layer) => (
          <LayerRow
            key={layer.id}
            layer={layer}
            edit={edit}
            active={layer === active}
            renaming={layer.id === renaming}
            menu={() => menuOf(layer)}
            onRenaming={(on) => setRenaming(on ? layer.id : null)}
            onDrop={(id) => edit(msg('Move layer'), (change) => moveLayer(change, id, layers.indexOf(layer)))}
          />
        ))}
      </ul>
    </Section>
  );
}
