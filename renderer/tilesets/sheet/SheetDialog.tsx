import { Plus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { withSampledColors } from '../../../shared/autotile/layouts/guess.ts';
import { layouts, type Layout } from '../../../shared/autotile/layouts/layouts.ts';
import { createSet, FIRST_TRANSITION, placeLayout } from '../../../shared/autotile/layouts/place.ts';
import { previewScene } from '../../../shared/autotile/layouts/preview.ts';
import { countOutside, dropOutside } from '../../../shared/autotile/layouts/slots.ts';
import { slotsIn } from '../../../shared/autotile/sheet-tiles.ts';
import type { AutoSet, Sheet } from '../../../shared/autotile/sheet.ts';
import { isCollection } from '../../../shared/autotile/tile-data.ts';
import { msg, t, translate, type Localizable } from '../../../shared/messages.ts';
import { IconButton } from '../../ui/Button.tsx';
import { SegmentedField, TextField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { CutFields } from '../editor/CutFields.tsx';
import { useTilesetDraft, type EditorProps } from '../editor/draft.ts';
import { EditorDialog } from '../editor/EditorDialog.tsx';
import { Preview } from '../editor/Preview.tsx';
import { RowList } from '../editor/RowList.tsx';
import { SheetView } from '../editor/SheetView.tsx';
import { upsert } from '../pack-art.ts';
import { SheetOptions } from '../tile-data/SheetOptions.tsx';
import { useTilePanes } from '../tile-data/use-tile-panes.tsx';
import { focusOn, refocus, type SetEditing } from './set-editing.ts';
import { SetFields } from './SetFields.tsx';
import { SetGaps, SetSlots } from './SetSlots.tsx';
import { TerrainFields } from './TerrainFields.tsx';
import { VariantFields } from './VariantFields.tsx';

const typeNames: Record<AutoSet['type'], Localizable> = {
  corner: msg('Corners'),
  edge: msg('Edges'),
  blob: msg('Blob'),
  a2: msg('A2'),
};

/** `inUse` says that levels are painted with the sheet as it was at the start. */
export function SheetDialog({
  start,
  isNew,
  inUse,
  onSave,
  onCancel,
}: EditorProps<Sheet> & { inUse: boolean }): ReactNode {
  const state = useTilesetDraft(start);
  const { tileset: draft, images, art, change, undo, redo } = state;
  const [page, setPage] = useState<'sets' | 'tiles'>(isCollection(draft) ? 'tiles' : 'sets');
  const tilePanes = useTilePanes(state);
  const bitmap = art.bitmap(draft.image);
  // The draft keeps tiles that lie beyond the image, so that correcting the tile size brings them back.
  const sheet = useMemo(() => (bitmap ? dropOutside(draft, slotsIn(draft, bitmap)) : draft), [draft, bitmap]);
  const outside = bitmap ? countOutside(draft, slotsIn(draft, bitmap)) : 0;
  const [wanted, setFocus] = useState(() => focusOn(draft.sets.at(0), bitmap && slotsIn(draft, bitmap)));
  const index = Math.max(
    0,
    draft.sets.findIndex(({ id }) => id === wanted.setId),
  );
  const set = draft.sets.at(index);

  const putSet = (changed: AutoSet): void => {
    const before = draft.sets.find(({ id }) => id === changed.id);
    change({ sets: upsert(draft.sets, [bitmap ? withSampledColors(changed, before, draft, bitmap) : changed]) });
  };

  const startSet = (layout: Layout, replaced?: AutoSet): void => {
    const others = draft.sets.filter((other) => other !== replaced);
    const added = placeLayout(createSet(layout.type, others), layout, { x: 0, y: 0 }, FIRST_TRANSITION);
    change({ sets: [...others, bitmap ? withSampledColors(added, undefined, draft, bitmap) : added] });
    setFocus({ ...focusOn(added), layout, target: 'layout' });
  };

  const editing: SetEditing | undefined = set && {
    ...refocus(wanted, set),
    sheet,
    art,
    set,
    shown: sheet.sets[index],
    painted: inUse ? start.tileset.sets.find(({ id }) => id === set.id) : undefined,
    putSet,
    focus: (fields) => setFocus({ ...refocus(wanted, set), ...fields }),
  };

  const addSet = (
    <Menu items={() => layouts.map((layout) => ({ label: translate(layout.label), onSelect: () => startSet(layout) }))}>
      <IconButton icon={Plus} label={t('Add a set')} />
    </Menu>
  );

  const general = (
    <>
      <Section title={t('Tileset')}>
        <TextField label={t('Name')} value={draft.name} onChange={(name) => change({ name })} />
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
          rows={draft.sets.map(({ name, type }) => ({ name, detail: translate(typeNames[type]) }))}
          chosen={index}
          onChoose={(chosen) => setFocus(focusOn(draft.sets[chosen]))}
        />
        {!set && (
          <Note>{t('Add a set to paint terrain, roads or walls. Without one, the tiles are placed by hand.')}</Note>
        )}
        {outside > 0 && (
          <Note tone="warning">
            {t('Beyond the image: {n, plural, one {# tile} other {# tiles}}. Check the tile size.', { n: outside })}
          </Note>
        )}
      </Section>
      {editing && (
        <SetFields
          {...editing}
          onRestart={(layout) => startSet(layout, set)}
          onRemove={() => change({ sets: draft.sets.toSpliced(index, 1) })}
        />
      )}
    </>
  );

  const preview = editing ? (
    <>
      <Preview scene={previewScene(sheet, editing.shown, editing.transition)} art={art}>
        <SetGaps {...editing} />
      </Preview>
      <VariantFields {...editing} />
      {editing.set.type === 'corner' && <TerrainFields {...editing} set={editing.set} />}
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
      {page === 'tiles' ? (
        tilePanes.middle
      ) : editing ? (
        <SetSlots {...editing} />
      ) : (
        <SheetView cut={draft} bitmap={bitmap} prompt={t('Fit the grid to the tiles, then add a set.')} outlined={[]} />
      )}
    </EditorDialog>
  );
}
