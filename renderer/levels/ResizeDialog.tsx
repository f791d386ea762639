import { useState, type ReactNode } from 'react';
import type { Point, Size } from '../../shared/grid/grid.ts';
import { msg } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { anchoredFrame, reframeLevel } from '../../shared/pack/reshape.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { count } from '../../shared/words.ts';
import { useSession } from '../session/context.ts';
import { deselect } from '../tools/selection.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import styles from './levels.module.css';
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
  const session = useSession();
  const [size, setSize] = useState<Size>({ width: level.width, height: level.height });
  const [anchor, setAnchor] = useState<Point>(anchors[4].point);
  const ids = session.selectedLevels.filter(({ kind }) => kind === level.kind).map(({ id }) => id);
  const resize = (): void => {
    const { tilesets } = session.pack;
    session.editLevels(msg('Resize'), ids, (edit) =>
      reframeLevel(edit, anchoredFrame(edit.level, size, anchor), tilesets),
    );
    deselect(session);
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
