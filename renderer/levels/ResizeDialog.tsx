import { useState, type ReactNode } from 'react';
import type { Point, Size } from '../../shared/grid/grid.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { useSession } from '../session/context.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import styles from './levels.module.css';
import { resizeSelected } from './reshape.ts';
import { SizeFields } from './SizeFields.tsx';

const anchors = [
  msg('Top left'),
  msg('Top'),
  msg('Top right'),
  msg('Left'),
  msg('Centre'),
  msg('Right'),
  msg('Bottom left'),
  msg('Bottom'),
  msg('Bottom right'),
].map((label, index) => ({ label, point: { x: (index % 3) / 2, y: Math.floor(index / 3) / 2 } }));

/** Resizes every selected level of this level's kind. */
export function ResizeDialog({ level, onClose }: { level: Level; onClose: () => void }): ReactNode {
  const session = useSession();
  const [sides, setSides] = useState<Partial<Size>>({});
  const [anchor, setAnchor] = useState<Point>(anchors[4].point);
  const levels = session.selectedLevels.filter(({ kind }) => kind === level.kind);
  const isMixed = (side: keyof Size): boolean =>
    sides[side] === undefined && levels.some((other) => other[side] !== level[side]);
  const resize = (): void => {
    resizeSelected(session, sides, anchor);
    onClose();
  };
  return (
    <Dialog
      title={t('{n, plural, =1 {Resize} other {Resize # levels}}', { n: levels.length })}
      onClose={onClose}
      submit={{ label: t('Resize'), run: resize }}
    >
      <SizeFields
        kind={kindOf(level)}
        size={{ width: level.width, height: level.height, ...sides }}
        mixed={{ width: isMixed('width'), height: isMixed('height') }}
        onChange={(side) => setSides((before) => ({ ...before, ...side }))}
      />
      <Field label={t('Anchor')} hint={t('The part of the level that stays in place')}>
        {(control) => (
          <div className={styles.anchors} role="radiogroup" {...control}>
            {anchors.map(({ label, point }) => (
              <input
                key={label.id}
                type="radio"
                name="anchor"
                aria-label={translate(label)}
                title={translate(label)}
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
