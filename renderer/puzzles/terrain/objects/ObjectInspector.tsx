import { deepEqual } from 'fast-equals';
import { use, type ReactNode } from 'react';
import { shownName } from '../../../../shared/default-names.ts';
import { withoutType } from '../../../../shared/map/editing/object-types.ts';
import { objectLayers } from '../../../../shared/map/layer-tree.ts';
import { MARKER_LAYER } from '../../../../shared/map/level-objects.ts';
import { markerLabels, markerTypes } from '../../../../shared/map/markers.ts';
import type { ObjectFrame } from '../../../../shared/map/object-frame.ts';
import { shapeLabels } from '../../../../shared/map/object-links.ts';
import { cellOfObject, pointOfPosition } from '../../../../shared/map/object-space.ts';
import { objectTypeDefinition, worldTypes } from '../../../../shared/map/object-types.ts';
import type { MapObject } from '../../../../shared/map/objects.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { msg, t, translate } from '../../../../shared/messages.ts';
import { definitionsOf } from '../../../../shared/pack/context.ts';
import { middleOf } from '../../../../shared/grid/geometry.ts';
import { useArt } from '../../../art/store.ts';
import { useSession } from '../../../session/context.ts';
import { CommandIcon } from '../../../session/controls.tsx';
import { effortOnObjects, INSTANT_EFFORT } from '../../../session/effort.ts';
import { editObjects, moveSelectedToLayer } from '../../../tools/objects/actions.ts';
import { selectedIn, useObjects } from '../../../tools/objects/store.ts';
import { NumberField, SelectField, SwitchField, TextField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { NameField } from '../../../ui/NameField.tsx';
import { AmendContext } from '../../../ui/use-draft.ts';
import { DoorSection } from '../worlds/DoorSection.tsx';
import { worldTypeName } from '../worlds/type-names.ts';
import { ObjectFields } from './ObjectFields.tsx';
import styles from './objects.module.css';
import type { Selection } from './selection.ts';
import { TextSection } from './TextSection.tsx';

/** The selected objects. An edit changes only the value that was touched, in each of them. */
export function ObjectInspector({ level }: { level: MapLevel }): ReactNode {
  const selected = useObjects((state) => state.selected);
  const frames = selectedIn(level, selected).map(({ frame }) => frame);
  // Among many objects an edit is asynchronous, so the fields pass on text only when the typing ends.
  const amend = use(AmendContext);
  if (frames.length === 0) return null;
  return (
    <AmendContext value={effortOnObjects(level, frames.length) <= INSTANT_EFFORT ? amend : null}>
      {/* The key resets the fields, so that unfinished typing does not go to newly selected objects. */}
      <Sections key={frames[0].object.uid} level={level} frames={frames} />
    </AmendContext>
  );
}

function Sections({ level, frames }: { level: MapLevel; frames: readonly ObjectFrame[] }): ReactNode {
  const session = useSession();
  const art = useArt();
  const objects = frames.map(({ object }) => object);
  const [first] = objects;
  const change: Selection['change'] = (edit) =>
    editObjects(
      session,
      msg('Change objects'),
      { levelUid: level.uid, uids: new Set(objects.map(({ uid }) => uid)) },
      edit,
    );
  const field: Selection['field'] = (read, write) => ({
    value: read(first),
    mixed: objects.some((object) => !deepEqual(read(object), read(first))),
    onChange: (value) => change((object) => write(object, value)),
  });
  const selection: Selection = { level, objects, change, field };
  const plain = <Key extends 'name' | 'x' | 'y' | 'width' | 'height' | 'rotation'>(key: Key) =>
    field(
      (object) => object[key],
      (object, value) => ({ ...object, [key]: value }),
    );

  const markers = frames.filter(({ layer }) => layer.id === MARKER_LAYER).length;
  const areMarkers = markers === frames.length;
  const types = areMarkers
    ? markerTypes.map((value) => ({ value, label: translate(markerLabels[value]) }))
    : [
        { value: '', label: t('None') },
        ...worldTypes.map((value) => ({ value, label: worldTypeName(value, art) })),
        ...definitionsOf(art, objectTypeDefinition).map(({ uid, name }) => ({ value: uid, label: name })),
      ];
  const withType = (object: MapObject, type: string): MapObject =>
    type ? { ...object, type, class: undefined } : withoutType(object, art);
  const layers = objectLayers(level.settings);
  const title =
    objects.length > 1
      ? t('{count, number} objects', { count: objects.length })
      : areMarkers
        ? t('Marker')
        : first.type
          ? t('Object')
          : translate(shapeLabels[first.shape]);
  const actions = (
    <>
      <CommandIcon id="objects.toFront" />
      <CommandIcon id="objects.toBack" />
      <CommandIcon id="objects.duplicate" />
      <CommandIcon id="objects.delete" />
    </>
  );
  return (
    <>
      <Section title={title} actions={actions}>
        <NameField live label={t('Object name')} {...plain('name')} />
        {(areMarkers || markers === 0) && (
          <SelectField label={t('Type')} options={types} {...field(({ type }) => type ?? '', withType)} />
        )}
        {objects.every(({ type }) => type === undefined || type === 'custom') && (
          <TextField
            label={t('Class')}
            hint={t('What your game calls this sort of object')}
            {...field(
              (object) => object.class ?? '',
              (object, name) => ({ ...object, class: name.trim() || undefined }),
            )}
          />
        )}
      </Section>
      {objects.every(({ type }) => type === 'door') && <DoorSection {...selection} />}
      <ObjectFields {...selection} />
      {first.shape === 'text' && <TextSection {...selection} />}
      <Section title={t('Place')}>
        {areMarkers ? (
          <div className={styles.pairs}>
            {(['x', 'y'] as const).map((axis) => {
              const cellOf = (object: MapObject): { x: number; y: number } =>
                cellOfObject(level.settings, frames[0].layer, object);
              const moveTo = (object: MapObject, value: number): MapObject => ({
                ...object,
                ...pointOfPosition(level.settings, middleOf({ ...cellOf(object), [axis]: value })),
              });
              return (
                <NumberField
                  key={axis}
                  label={axis === 'x' ? t('Column') : t('Row')}
                  min={0}
                  {...field((object) => cellOf(object)[axis], moveTo)}
                />
              );
            })}
          </div>
        ) : (
          <div className={styles.pairs}>
            <NumberField label={t('X')} step="any" {...plain('x')} />
            <NumberField label={t('Y')} step="any" {...plain('y')} />
            {objects.every((object) => object.shape !== 'point' && !('points' in object)) && (
              <>
                <NumberField label={t('Width')} min={0} step="any" {...plain('width')} />
                <NumberField label={t('Height')} min={0} step="any" {...plain('height')} />
              </>
            )}
            {objects.every(({ shape }) => shape !== 'point') && (
              <NumberField label={t('Angle')} step="any" {...plain('rotation')} />
            )}
          </div>
        )}
        {objects.every(({ shape }) => shape === 'tile') &&
          (['flipX', 'flipY'] as const).map((key) => (
            <SwitchField
              key={key}
              label={key === 'flipX' ? t('Flip left to right') : t('Flip top to bottom')}
              {...field(
                (object) => object.shape === 'tile' && object[key] === true,
                (object, on) => ({ ...object, [key]: on || undefined }),
              )}
            />
          ))}
        {markers === 0 && layers.length > 1 && (
          <SelectField
            label={t('On layer')}
            value={frames[0].layer.id}
            mixed={frames.some(({ layer }) => layer !== frames[0].layer)}
            options={layers.map(({ id, name }) => ({ value: id, label: shownName(name) }))}
            onChange={(chosen) =>
              layers.filter(({ id }) => id === chosen).forEach((layer) => moveSelectedToLayer(session, level, layer))
            }
          />
        )}
        {markers === 0 && (
          <SwitchField
            label={t('Visible in the game')}
            {...field(
              ({ hidden }) => !hidden,
              (object, on) => ({ ...object, hidden: !on || undefined }),
            )}
          />
        )}
      </Section>
    </>
  );
}
