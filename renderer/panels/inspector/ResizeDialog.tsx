import { useState, type ReactNode } from 'react';
import type { Point, Size } from '../../../shared/grid/grid.ts';
import type { Level } from '../../../shared/pack/model.ts';
import { anchoredFrame, reframeLevel } from '../../../shared/pack/reshape.ts';
import { kindOf } from '../../../shared/puzzles/registry.ts';
import { count } from '../../../shared/words.ts';
import { useDocument } from '../../state/document.ts';
import { selectedLevels } from '../../state/editor.ts';
import { editLevels } from '../../state/level-props.ts';
import { deselect } from '../../tools/selection.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import styles from './inspector.module.css';
import { SizeFields } from './SizeFields.tsx';

const anchors = [
  'Top left',
  'Top',
  'Top right',
  'Left',
  'Centre',
  'Right',
  'Bottom left',
  'Bottom',
  'Bottom right',
].map((label, index) => ({ label, point: { x: (index % 3) / 2, y: Math.floor(index / 3) / 2 } }));

/** Resizes every selected level of this level's kind. */
export function ResizeDialog({ level, onClose }: { level: Level; onClose: () => void }): ReactNode {
  const [size, setSize] = useState<Size>({ width: level.width, height: level.height });
  const [anchor, setAnchor] = useState<Point>(anchors[4].point);
  const ids = selectedLevels()
    .filter(({ kind }) => kind === level.kind)
    .map(({ id }) => id);
  const resize = (): void => {
    const { tilesets } = useDocument.getState().pack;
    editLevels('Resize', ids, (edit) => reframeLevel(edit, anchoredFrame(edit.level, size, anchor), tilesets));
    deselect();
    onClose();
  };
  return (
    <Dialog
      title={ids.length > 1 ? `Resize ${count(ids.length, 'level')}` : 'Resize'}
      onClose={onClose}
      submit={{ label: 'Resize', run: resize }}
    >
      <SizeFields kind={kindOf(level)} size={size} onChange={(side) => setSize((before) => ({ ...before, ...side }))} />
      <Field label="Anchor" hint="The part of the level that stays in place">
        {(control) => (
          <div className={styles.anchors} role="radiogroup" {...control}>
            {anchors.map(({ label, point }) => (
              <input
                key={label}
                type="radio"
                name="anchor"
                aria-label={label}
                title={label}
                checked={point === anchor}
                onChange={() => setAnchor(point)}
              />
            ))}
          </div>
        )}
      </Field>
    </Dialog>
  );
}
