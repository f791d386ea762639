import {
  ChevronDown,
  ChevronRight,
  Eye,
  EyeOff,
  Folder,
  Grid2x2,
  Image,
  ListChecks,
  Lock,
  LockOpen,
  Mountain,
  Route,
  Shapes,
  type LucideIcon,
} from 'lucide-react';
import { useState, type DragEvent, type ReactNode } from 'react';
import { shownName } from '../../../shared/default-names.ts';
import { updateLayer } from '../../../shared/map/editing/layers.ts';
import type { PlacedLayer } from '../../../shared/map/layer-tree.ts';
import type { MapLayer } from '../../../shared/map/layers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import { msg, t, type Localizable } from '../../../shared/messages.ts';
import { useSession } from '../../session/context.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ContextMenu, type MenuProps } from '../../ui/Menu.tsx';
import { RenameField } from './RenameField.tsx';
import { selectLayer } from './active-layer.ts';
import styles from './terrain.module.css';

export const layerIcons: Readonly<Record<MapLayer['type'], LucideIcon>> = {
  corner: Mountain,
  auto: Route,
  tiles: Grid2x2,
  rules: ListChecks,
  objects: Shapes,
  image: Image,
  group: Folder,
};

const INDENT = 16;
const LAYER_DRAG = 'application/x-tilewright-layer';

interface LayerRowProps extends Pick<LevelProps<MapSettings>, 'edit'> {
  layer: MapLayer;
  placed: PlacedLayer;
  /** Its place in the list, in CSS pixels. */
  top: number;
  /** For a group: its members are not listed. */
  folded: boolean;
  onFold: () => void;
  active: boolean;
  renaming: boolean;
  menu: MenuProps['items'];
  onRenaming: (renaming: boolean) => void;
  /** Another layer was dragged onto this one. */
  onDrop: (id: string) => void;
}

export function LayerRow({
  layer,
  placed,
  top,
  folded,
  onFold,
  edit,
  active,
  renaming,
  menu,
  onRenaming,
  onDrop,
}: LayerRowProps): ReactNode {
  const session = useSession();
  const { id, visible, locked, opacity } = layer;
  const name = shownName(layer.name);
  const [isTarget, setTarget] = useState(false);
  const Icon = layerIcons[layer.type];
  const update = (label: Localizable, fields: Partial<MapLayer>): void =>
    edit(label, (change) => updateLayer(change, layer, fields));
  const drag = {
    draggable: !renaming,
    onDragStart: (event: DragEvent) => event.dataTransfer.setData(LAYER_DRAG, id),
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer.types.includes(LAYER_DRAG)) return;
      event.preventDefault();
      setTarget(true);
    },
    onDragLeave: () => setTarget(false),
    onDrop(event: DragEvent) {
      setTarget(false);
      if (event.dataTransfer.types.includes(LAYER_DRAG)) onDrop(event.dataTransfer.getData(LAYER_DRAG));
    },
  };
  return (
    <ContextMenu items={menu}>
      <li
        className={styles.row}
        data-active={active}
        data-target={isTarget}
        data-hidden={!placed.visible}
        style={{ top, paddingLeft: placed.depth * INDENT }}
        {...drag}
      >
        {layer.type === 'group' && (
          <button
            type="button"
            className={styles.fold}
            aria-label={t('Layers in {name}', { name })}
            aria-expanded={!folded}
            onClick={onFold}
          >
            {folded ? <ChevronRight size={14} /> : <ChevronDown size={14} />}
          </button>
        )}
        {renaming ? (
          <RenameField
            label={t('New name of the layer')}
            name={layer.name}
            onChange={(next) => update(msg('Rename layer'), { name: next })}
            onEnd={() => onRenaming(false)}
          />
        ) : (
          <button
            type="button"
            className={styles.name}
            aria-pressed={active}
            aria-label={t('Layer {name}', { name })}
            title={t('Paint on this layer. Double-click to rename it, or drag to reorder.')}
            onClick={() => active || selectLayer(session, id)}
            onDoubleClick={() => onRenaming(true)}
          >
            <Icon size={14} />
            <span>{name}</span>
            {opacity < 1 && <small>{t('{opacity, number, percent}', { opacity })}</small>}
          </button>
        )}
        <IconButton
          icon={locked ? Lock : LockOpen}
          label={locked ? t('Unlock {name}', { name }) : t('Lock {name}', { name })}
          data-quiet={!locked}
          onClick={() => update(locked ? msg('Unlock layer') : msg('Lock layer'), { locked: !locked })}
        />
        <IconButton
          icon={visible ? Eye : EyeOff}
          label={visible ? t('Hide {name}', { name }) : t('Show {name}', { name })}
          data-quiet={visible}
          onClick={() => update(visible ? msg('Hide layer') : msg('Show layer'), { visible: !visible })}
        />
      </li>
    </ContextMenu>
  );
}
