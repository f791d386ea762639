import { Circle, Image, MapPin, MousePointer2, Pentagon, Square, Type, Waypoints, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Snap } from '../../../../shared/map/editing/object-shapes.ts';
import { markerLabels, markerTypes } from '../../../../shared/map/markers.ts';
import { shapeLabels } from '../../../../shared/map/object-links.ts';
import {
  builtInObjectTypes,
  objectTypeDefinition,
  worldObjectTypes,
  type ObjectTypeData,
} from '../../../../shared/map/object-types.ts';
import { pictureOf } from '../../../../shared/map/sprites.ts';
import { t, translate } from '../../../../shared/messages.ts';
import { definitionsOf } from '../../../../shared/pack/context.ts';
import { useArt } from '../../../art/store.ts';
import { useSession } from '../../../session/context.ts';
import { CommandButton, CommandIcon } from '../../../session/controls.tsx';
import { choosePreset, objectsOf, useObjects, type ObjectPreset } from '../../../tools/objects/store.ts';
import { SegmentedField } from '../../../ui/fields.tsx';
import { Note, Section } from '../../../ui/layout.tsx';
import { TilePicture } from '../../../ui/Picture.tsx';
import { Tooltip } from '../../../ui/Tooltip.tsx';
import { BUTTONS_ON_PAGE } from '../../../ui/use-page.tsx';
import { useSearchedPage } from '../../../ui/use-searched-page.tsx';
import { worldTypeName } from '../worlds/type-names.ts';
import styles from './objects.module.css';
import { TileChooser } from './TileChooser.tsx';

export const shapeIcons: Readonly<Record<ObjectPreset['shape'], LucideIcon>> = {
  point: MapPin,
  rectangle: Square,
  ellipse: Circle,
  polygon: Pentagon,
  path: Waypoints,
  text: Type,
  tile: Image,
};

/** A type's picture, or else its shape in its colour. */
export function TypeIcon({ data, size }: { data: ObjectTypeData; size: number }): ReactNode {
  const picture = pictureOf(data, useArt());
  const Icon = shapeIcons[data.shape];
  return picture ? (
    <TilePicture tile={picture} size={size} />
  ) : (
    <Icon size={size * 0.75} style={{ color: data.color }} />
  );
}

/** What the Objects tool can make. It takes the place of the brushes while that tool is active. */
export function ObjectPalette(): ReactNode {
  const session = useSession();
  const store = objectsOf(session);
  const types = definitionsOf(useArt(), objectTypeDefinition);
  const preset = useObjects((state) => state.preset);
  const picking = useObjects((state) => state.picking);
  const snap = useObjects((state) => state.snap);
  const tile = useObjects((state) => state.tile);
  const page = useSearchedPage(types, {
    label: t('Objects'),
    nameOf: ({ name }) => name,
    size: BUTTONS_ON_PAGE,
    chosen: types.findIndex(({ uid }) => uid === preset?.type),
  });
  const choice = (label: string, own: ObjectPreset | null, icon: ReactNode): ReactNode => (
    <Tooltip key={own?.type ?? own?.shape ?? ''} label={label}>
      <button
        type="button"
        aria-label={label}
        aria-pressed={own?.type === preset?.type && (own?.type !== undefined || own?.shape === preset?.shape)}
        onClick={() => choosePreset(session, own)}
      >
        {icon}
      </button>
    </Tooltip>
  );
  const snaps: { value: Snap; label: string }[] = [
    { value: 'cell', label: t('Cell') },
    { value: 'half', label: t('Half') },
    { value: 'pixel', label: t('Pixel') },
  ];
  const actions = (
    <>
      <CommandButton id="objects.types" variant="ghost" />
      <CommandIcon id="objects.labels" />
    </>
  );
  return (
    <Section title={t('Objects')} actions={actions}>
      {page.controls}
      <div className={styles.choices}>
        {choice(t('Select objects'), null, <MousePointer2 size={18} />)}
        {Object.entries(shapeIcons).map(([name, Icon]) => {
          const shape = name as ObjectPreset['shape'];
          return choice(translate(shapeLabels[shape]), { shape }, <Icon size={18} />);
        })}
        {builtInObjectTypes.map(({ uid, data }, index) =>
          choice(
            translate(markerLabels[markerTypes[index]]),
            { shape: 'point', type: uid },
            <TypeIcon data={data} size={27} />,
          ),
        )}
        {worldObjectTypes.map(({ uid, data }) =>
          choice(
            worldTypeName(uid, session.context),
            { shape: data.shape, type: uid },
            <TypeIcon data={data} size={27} />,
          ),
        )}
        {page.entries.map(([, { uid, name, data }]) =>
          choice(name, { shape: data.shape, type: uid }, <TypeIcon data={data} size={27} />),
        )}
      </div>
      {picking?.prompt && <Note tone="warning">{translate(picking.prompt)}</Note>}
      {picking && !picking.prompt && (
        <Note tone="warning">
          {picking.type === 'object'
            ? t('Click the object that “{field}” refers to, in this level or another. Esc cancels.', {
                field: picking.field,
              })
            : t('Click the place for “{field}”. Esc cancels.', { field: picking.field })}
        </Note>
      )}
      {(preset?.shape === 'polygon' || preset?.shape === 'path') && (
        <Note>{t('Click each point. Click the last one again to finish.')}</Note>
      )}
      {preset?.shape === 'tile' && <TileChooser value={tile} onChange={(chosen) => store.set({ tile: chosen })} />}
      <SegmentedField
        label={t('Snap to')}
        value={snap}
        options={snaps}
        onChange={(chosen) => store.set({ snap: chosen })}
      />
    </Section>
  );
}
