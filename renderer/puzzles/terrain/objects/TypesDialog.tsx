import { List, Plus, Shapes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { freeId } from '../../../../shared/free-id.ts';
import type { Enum, TypeSet } from '../../../../shared/map/editing/object-types.ts';
import { enumDefinition, objectTypeDefinition, type ObjectType } from '../../../../shared/map/object-types.ts';
import type { Size } from '../../../../shared/grid/grid.ts';
import { t } from '../../../../shared/messages.ts';
import type { ImageRef } from '../../../../shared/pack/model.ts';
import { DraftDialog } from '../../../session/DraftDialog.tsx';
import { RowList } from '../../../tilesets/editor/RowList.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Empty, Section } from '../../../ui/layout.tsx';
import { EnumForm } from './EnumForm.tsx';
import styles from './objects.module.css';
import { newUid } from './new-uid.ts';
import { TypeForm } from './TypeForm.tsx';

const COLORS = ['#f2a33c', '#4cc38a', '#e5618d', '#52a9ff', '#b98cff', '#f0d64e', '#3fd0c9', '#ff8a65'];

/** The types as they are being edited, with the image files chosen for them. */
export interface TypesDraft extends TypeSet {
  images: readonly ImageRef[];
}

interface TypesDialogProps {
  start: TypeSet;
  /** The uid of the type to show first. */
  shown: string | undefined;
  /** The size of a new type. */
  cell: Size;
  onSave: (draft: TypesDraft) => void;
  onCancel: () => void;
}

export function TypesDialog({ start, shown, cell, onSave, onCancel }: TypesDialogProps): ReactNode {
  const [{ drafts, at }, setHistory] = useState<{ drafts: TypesDraft[]; at: number }>({
    drafts: [{ ...start, images: [] }],
    at: 0,
  });
  const draft = drafts[at];
  const { types, enums, formerValues } = draft;
  const [chosen, choose] = useState((types.find(({ uid }) => uid === shown) ?? types.at(0))?.uid);
  const change = (fields: Partial<TypesDraft>): void =>
    setHistory((now) => ({
      drafts: [...now.drafts.slice(0, now.at + 1), { ...now.drafts[now.at], ...fields }],
      at: now.at + 1,
    }));
  const type = types.find(({ uid }) => uid === chosen);
  const choices = enums.find(({ uid }) => uid === chosen);
  const freeName = (wanted: string, own?: string): string =>
    freeId(wanted, new Set([...types, ...enums].filter(({ uid }) => uid !== own).map(({ name }) => name)));

  const addType = (): void => {
    const data = { shape: 'rectangle' as const, ...cell, color: COLORS[types.length % COLORS.length], fields: [] };
    const added: ObjectType = { uid: newUid(), type: objectTypeDefinition.type, name: freeName(t('Object')), data };
    change({ types: [...types, added] });
    choose(added.uid);
  };
  const addEnum = (): void => {
    const added: Enum = { uid: newUid(), type: enumDefinition.type, name: freeName(t('Enum')), data: { values: [] } };
    change({ enums: [...enums, added], formerValues: { ...formerValues, [added.uid]: [] } });
    choose(added.uid);
  };
  const rowsOf = (list: readonly (ObjectType | Enum)[], label: string): ReactNode => (
    <RowList
      label={label}
      rows={list.map(({ name, data }) => ({
        name,
        detail: String('fields' in data ? data.fields.length : data.values.length),
      }))}
      chosen={list.findIndex(({ uid }) => uid === chosen)}
      onChoose={(index) => choose(list[index].uid)}
    />
  );
  return (
    <DraftDialog
      title={t('Object types')}
      saveLabel={t('Save')}
      unsaved={t('The changes to the object types are not in the pack yet.')}
      undo={at > 0 ? () => setHistory({ drafts, at: at - 1 }) : undefined}
      redo={at < drafts.length - 1 ? () => setHistory({ drafts, at: at + 1 }) : undefined}
      onSave={() => onSave(draft)}
      onCancel={onCancel}
    >
      <div className={styles.columns}>
        <div className={styles.side}>
          <Section title={t('Types')} actions={<IconButton icon={Plus} label={t('New type')} onClick={addType} />}>
            {rowsOf(types, t('Types'))}
          </Section>
          <Section title={t('Enums')} actions={<IconButton icon={Plus} label={t('New enum')} onClick={addEnum} />}>
            {rowsOf(enums, t('Enums'))}
          </Section>
        </div>
        {type && <TypeForm key={type.uid} type={type} draft={draft} freeName={freeName} change={change} />}
        {choices && <EnumForm key={choices.uid} choices={choices} draft={draft} freeName={freeName} change={change} />}
        {!type && !choices && (
          <Empty
            icon={Shapes}
            title={t('Define the things in your game')}
            action={
              <div className={styles.starters}>
                <Button variant="primary" icon={Plus} onClick={addType}>
                  {t('Add a type')}
                </Button>
                <Button icon={List} onClick={addEnum}>
                  {t('Add an enum')}
                </Button>
              </div>
            }
          >
            {t(
              'A type, such as a chest or a lever, has a look and fields. An enum is a list of values for a field to choose from.',
            )}
          </Empty>
        )}
      </div>
    </DraftDialog>
  );
}
