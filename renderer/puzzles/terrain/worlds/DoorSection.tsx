import { use, type ReactNode } from 'react';
import type { Point } from '../../../../shared/grid/grid.ts';
import type { MapEdit } from '../../../../shared/map/editing/paint.ts';
import type { MapObject } from '../../../../shared/map/objects.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { addWorldObject, connectDoor, setDoorField, type Address } from '../../../../shared/map/worlds/door-editing.ts';
import { referenceOf, type DoorField } from '../../../../shared/map/worlds/doors.ts';
import { msg, t, translate, type Message } from '../../../../shared/messages.ts';
import type { PackEdit } from '../../../../shared/pack/pack-edit.ts';
import type { TypedValue } from '../../../../shared/properties.ts';
import { useSession } from '../../../session/context.ts';
import { startPicking } from '../../../tools/objects/picking.ts';
import { Note, Section } from '../../../ui/layout.tsx';
import { PickerContext, ValueField, type Picker } from '../../../ui/ValueField.tsx';
import objectStyles from '../objects/objects.module.css';
import type { Selection } from '../objects/selection.ts';

const words: Record<DoorField, { label: Message; change: Message; prompt: Message }> = {
  to: {
    label: msg('Leads to'),
    change: msg('Connect door'),
    prompt: msg(
      'Choose a map in the list. Then click a door or a marker, or an empty cell for a new door back. Esc cancels.',
    ),
  },
  key: {
    label: msg('Locked by'),
    change: msg('Lock door'),
    prompt: msg('Choose a map in the list. Then click a key, or an empty cell for a new key. Esc cancels.'),
  },
};

/** Where the selected doors lead, and what opens them. */
export function DoorSection(selection: Selection): ReactNode {
  const isGate = selection.objects.every((door) => referenceOf(door, 'key') && !referenceOf(door, 'to'));
  return (
    <Section title={t('Door')}>
      <DoorFieldRow {...selection} name="to" />
      <DoorFieldRow {...selection} name="key" />
      {isGate && (
        <Note>{t('It leads to no other place, so a unit with the key walks through it, as through a gate.')}</Note>
      )}
    </Section>
  );
}

function DoorFieldRow({ level, objects, change, field, name }: Selection & { name: DoorField }): ReactNode {
  const session = useSession();
  const outer = use(PickerContext);
  const label = translate(words[name].label);

  const link = (edit: PackEdit, target: Address): void => {
    for (const { uid } of objects) {
      const door = { level: level.uid, object: uid };
      if (name === 'to') connectDoor(edit, door, target);
      else setDoorField(edit, door, name, target);
    }
  };
  const apply = (picked: TypedValue): void => {
    if (picked.type !== 'object' || !picked.value) return;
    const target = { level: level.uid, ...picked.value };
    session.transact(words[name].change, (edit) => link(edit, target));
  };
  const applyCell = (map: MapLevel, cell: Point): void => {
    session.transact(words[name].change, (edit) => {
      const uid = edit.newUid();
      edit.level(map.id, (target: MapEdit) => addWorldObject(target, name === 'to' ? 'door' : 'key', cell, { uid }));
      link(edit, { level: map.uid, object: uid });
    });
  };
  const picker: Picker = {
    pick: (type) =>
      startPicking(session, { type, field: label, levelUid: level.uid, prompt: words[name].prompt, apply, applyCell }),
    find: (reference) => outer?.find(reference),
  };
  const cleared = (door: MapObject): MapObject => {
    const properties = door.properties?.filter((property) => property.name !== name);
    return { ...door, properties: properties?.length ? properties : undefined };
  };
  const { value, mixed } = field((door) => referenceOf(door, name) ?? null, cleared);
  return (
    <div className={objectStyles.field}>
      <span>{label}</span>
      <PickerContext value={picker}>
        <ValueField label={label} value={{ type: 'object', value }} mixed={mixed} onChange={() => change(cleared)} />
      </PickerContext>
    </div>
  );
}
