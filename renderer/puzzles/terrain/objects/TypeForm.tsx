import { Copy, FolderOpen, Plus, Trash2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { freeId } from '../../../../shared/free-id.ts';
import { shapeLabels } from '../../../../shared/map/object-links.ts';
import type { Field, ObjectType, ObjectTypeData } from '../../../../shared/map/object-types.ts';
import { msg, t, translate } from '../../../../shared/messages.ts';
import { basename } from '../../../../shared/paths.ts';
import { useDocument, useSession } from '../../../session/context.ts';
import { chooseImage } from '../../../tilesets/image-actions.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { ColorField, NumberField, SegmentedField, SelectField, SwitchField, TextField } from '../../../ui/fields.tsx';
import { Note, Row, Section } from '../../../ui/layout.tsx';
import { FieldRow } from './FieldRow.tsx';
import { newUid } from './new-uid.ts';
import styles from './objects.module.css';
import { TileChooser } from './TileChooser.tsx';
import type { TypesDraft } from './TypesDialog.tsx';

export interface FormProps {
  draft: TypesDraft;
  /** A name that no other type or enum has. */
  freeName: (wanted: string, own?: string) => string;
  change: (fields: Partial<TypesDraft>) => void;
}

const shapes = ['point', 'rectangle', 'ellipse', 'polygon', 'path'] as const;

export function TypeForm({ type, draft, freeName, change }: FormProps & { type: ObjectType }): ReactNode {
  const session = useSession();
  const packImages = useDocument(({ pack }) => pack.images);
  const { uid, name, data } = type;
  const { picture, fields } = data;
  const [look, setLook] = useState(!picture ? 'color' : 'image' in picture ? 'image' : 'tile');
  const withType = (changes: Partial<ObjectType>): ObjectType[] =>
    draft.types.map((each) => (each === type ? { ...each, ...changes } : each));
  const update = (changes: Partial<ObjectTypeData>): void =>
    change({ types: withType({ data: { ...data, ...changes } }) });
  const chooseFile = async (): Promise<void> => {
    const path = await chooseImage(session, { title: msg('Choose a picture for {name}', { name }) });
    if (path === undefined) return;
    const image = { id: `objects/${newUid()}`, path };
    change({ images: [...draft.images, image], types: withType({ data: { ...data, picture: { image: image.id } } }) });
  };
  const file =
    picture && 'image' in picture ? [...draft.images, ...packImages].find(({ id }) => id === picture.image) : undefined;
  const freeFieldName = (wanted: string, own?: Field): string =>
    freeId(wanted, new Set(fields.filter((field) => field !== own).map((field) => field.name)));
  const addField = (): void =>
    update({
      fields: [...fields, { uid: newUid(), name: freeFieldName(t('field')), initial: { type: 'string', value: '' } }],
    });
  const actions = (
    <>
      <IconButton
        icon={Copy}
        label={t('Duplicate this type')}
        onClick={() => change({ types: [...draft.types, { ...type, uid: newUid(), name: freeName(name) }] })}
      />
      <IconButton
        icon={Trash2}
        label={t('Delete this type')}
        onClick={() => change({ types: draft.types.filter((each) => each !== type) })}
      />
    </>
  );
  const looks = [
    { value: 'color', label: t('None') },
    { value: 'tile', label: t('Tile') },
    { value: 'image', label: t('File') },
  ];
  return (
    <div className={styles.typeForm}>
      <div className={styles.side}>
        <Section title={t('Type')} actions={actions}>
          <TextField
            label={t('Type name')}
            value={name}
            onChange={(typed) => typed.trim() && change({ types: withType({ name: freeName(typed.trim(), uid) }) })}
          />
          <SelectField
            label={t('Shape')}
            value={data.shape}
            options={shapes.map((value) => ({ value, label: translate(shapeLabels[value]) }))}
            onChange={(shape) => update({ shape })}
          />
          {(data.shape === 'rectangle' || data.shape === 'ellipse') && (
            <>
              <NumberField
                label={t('Width')}
                hint={t('In pixels')}
                min={1}
                value={data.width}
                onChange={(width) => update({ width })}
              />
              <NumberField
                label={t('Height')}
                hint={t('In pixels')}
                min={1}
                value={data.height}
                onChange={(height) => update({ height })}
              />
            </>
          )}
          <SwitchField
            label={t('Blocks units')}
            value={data.blocking ?? false}
            onChange={(on) => update({ blocking: on || undefined })}
          />
          <ColorField label={t('Colour')} value={data.color} onChange={(color) => update({ color })} />
          <SegmentedField
            label={t('Picture')}
            value={look}
            options={looks}
            onChange={(chosen) => {
              setLook(chosen);
              if (chosen === 'color') update({ picture: undefined });
            }}
          />
          {look === 'tile' && (
            <TileChooser
              value={picture && 'tileset' in picture ? picture : undefined}
              onChange={(tile) => update({ picture: tile })}
            />
          )}
          {look === 'image' && (
            <Button icon={FolderOpen} onClick={() => void chooseFile()}>
              {file ? basename(file.path) : t('Choose an image…')}
            </Button>
          )}
        </Section>
      </div>
      <div className={styles.form}>
        <Section title={t('Fields')}>
          {fields.length === 0 ? (
            <Note>
              {t('Each object of this type gets these fields, such as a chest’s loot or the door that a lever opens.')}
            </Note>
          ) : (
            <div className={styles.fieldRow} aria-hidden>
              <small>{t('Name')}</small>
              <small>{t('Type')}</small>
              <small>{t('List')}</small>
              <small>{t('Default')}</small>
            </div>
          )}
          {fields.map((field, index) => (
            <div key={field.uid} className={styles.fieldRow}>
              <FieldRow
                field={field}
                number={index + 1}
                enums={draft.enums}
                onChange={(changed) =>
                  update({ fields: fields.with(index, { ...changed, name: freeFieldName(changed.name, field) }) })
                }
              />
              <IconButton
                icon={X}
                label={t('Remove {name}', { name: field.name })}
                onClick={() => update({ fields: fields.toSpliced(index, 1) })}
              />
            </div>
          ))}
          <Row>
            <Button icon={Plus} onClick={addField}>
              {t('Add field')}
            </Button>
          </Row>
        </Section>
      </div>
    </div>
  );
}
