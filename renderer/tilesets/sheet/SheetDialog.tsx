import { Plus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { previewScene } from '../../../shared/autotile/layouts/preview.ts';
import { countOutside, dropOutside } from '../../../shared/autotile/layouts/slots.ts';
import { transitionsOf } from '../../../shared/autotile/layouts/terrains.ts';
import { slotsIn } from '../../../shared/autotile/sheet-tiles.ts';
import type { AutoSet, Sheet } from '../../../shared/autotile/sheet.ts';
import { isCollection } from '../../../shared/autotile/tile-data.ts';
import { shownName } from '../../../shared/default-names.ts';
import { msg, t, translate, type Localizable } from '../../../shared/messages.ts';
import { IconButton } from '../../ui/Button.tsx';
import { SegmentedField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { NameField } from '../../ui/NameField.tsx';
import { CutFields } from '../editor/CutFields.tsx';
import { useTilesetDraft, type EditorProps } from '../editor/draft.ts';
import { EditorDialog } from '../editor/EditorDialog.tsx';
import { Preview } from '../editor/Preview.tsx';
import { RowList } from '../editor/RowList.tsx';
import { SheetOptions } from '../tile-data/SheetOptions.tsx';
import { useTilePanes } from '../tile-data/use-tile-panes.tsx';
import { focusOn, isCornerEditing } from './set-editing.ts';
import { SetFields } from './SetFields.tsx';
import { SetPane } from './SetPane.tsx';
import { SetGaps } from './SetSlots.tsx';
import { TerrainFields } from './TerrainFields.tsx';
import { useSetEditing, type FindingsBySet } from './use-set-editing.ts';
import { VariantFields } from './VariantFields.tsx';

const typeNames: Record<AutoSet['type'], Localizable> = {
  corner: msg('Corners'),
  edge: msg('Edges'),
  blob: msg('Blob'),
  a2: msg('A2'),
};

export interface SheetPurpose {
  /** A rule layer is waiting for the sheet, and needs no auto-tile set. */
  isForRules?: boolean;
}

/** `inUse` says that levels are painted with the sheet as it was at the start. */
export function SheetDialog({
  start,
  isNew,
  inUse,
  isForRules,
  onSave,
  onCancel,
}: EditorProps<Sheet> & SheetPurpose & { inUse: boolean }): ReactNode {
  const state = useTilesetDraft<Sheet, FindingsBySet>(start);
  const { tileset: draft, images, art, change, undo, redo } = state;
  const [page, setPage] = useState<'sets' | 'tiles'>(isCollection(draft) || isForRules ? 'tiles' : 'sets');
  const tilePanes = useTilePanes(state);
  const bitmap = art.bitmap(draft.image);
  // The draft keeps tiles that lie beyond the image, so that correcting the tile size brings them back.
  const sheet = useMemo(() => (bitmap ? dropOutside(draft, slotsIn(draft, bitmap)) : draft), [draft, bitmap]);
  const outside = bitmap ? countOutside(draft, slotsIn(draft, bitmap)) : 0;
  const { editing, startLayout, additions } = useSetEditing(state, sheet, inUse ? start.tileset : undefined);
  const index = draft.sets.findIndex(({ id }) => id === editing.set.id);
  const set = index < 0 ? undefined : editing.set;

  const addSet = (
    <Menu items={additions}>
      <IconButton icon={Plus} label={t('Add a set')} />
    </Menu>
  );

  const general = (
    <>
      <Section title={t('Tileset')}>
        <NameField label={t('Name')} value={draft.name} onChange={(name) => change({ name })} />
        {!isCollection(draft) && (
          <SegmentedField
            bare
            label={t('What to edit')}
            value={page}
            options={[
              { value: 'sets', label: t('Auto-tiling') },
              { value: 'tiles', label: t('Single tiles') },
            ]}
            onChange={setPage}
          />
        )}
        {isForRules && (
          <Note>{t('Rules need only the tile size. Check that the grid fits, then add the tileset.')}</Note>
        )}
      </Section>
      {!isCollection(draft) && (
        <CutFields
          cut={draft}
          image={images.at(0)}
          size={bitmap}
          onCut={(fields) => change(fields)}
          onImage={(image) => change({}, [image])}
        />
      )}
    </>
  );

  const setList = (
    <>
      <Section title={t('Auto-tile sets')} actions={addSet}>
        <RowList
          label={t('Sets')}
          rows={draft.sets.map(({ name, type }) => ({ name: shownName(name), detail: translate(typeNames[type]) }))}
          chosen={index}
          onChoose={(chosen) => editing.focus({ target: undefined, ...focusOn(draft.sets[chosen]) })}
        />
        {draft.sets.length === 0 && (
          <Note>
            {t(
              'For terrain, click its tiles on the image. For roads or walls, add a set. Without one, tiles are placed by hand.',
            )}
          </Note>
        )}
        {outside > 0 && (
          <Note tone="warning">
            {t('Beyond the image: {n, plural, one {# tile} other {# tiles}}. Check the tile size.', { n: outside })}
          </Note>
        )}
      </Section>
      {set && (
        <SetFields
          {...editing}
          onRestart={(layout) => startLayout(layout, set)}
          onRemove={() => change({ sets: draft.sets.toSpliced(index, 1) })}
        />
      )}
    </>
  );

  const preview = set ? (
    <>
      {isCornerEditing(editing) && editing.mode === 'find' && transitionsOf(editing.set).length === 0 ? (
        <Section title={t('Preview')}>
          <Note>{t('It appears when tiles that join two terrains are found.')}</Note>
        </Section>
      ) : (
        <Preview scene={previewScene(sheet, editing.shown, editing.transition)} art={art}>
          <SetGaps {...editing} />
        </Preview>
      )}
      <VariantFields {...editing} />
      {isCornerEditing(editing) && <TerrainFields {...editing} />}
    </>
  ) : (
    <Section title={t('Preview')}>
      <Note>{t('A set’s preview appears here.')}</Note>
    </Section>
  );

  const left = (
    <>
      {general}
      {page === 'tiles' ? <SheetOptions {...state} /> : setList}
    </>
  );
  const right = page === 'tiles' ? tilePanes.right : preview;

  return (
    <EditorDialog
      type="sheet"
      {...{ isNew, undo, redo, onCancel, left, right }}
      onSave={() => onSave({ tileset: sheet, images })}
    >
      {page === 'tiles' ? tilePanes.middle : <SetPane {...editing} />}
    </EditorDialog>
  );
}
