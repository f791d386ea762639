import { Check, Eraser, Paintbrush } from 'lucide-react';
import { ToggleGroup } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { isAt, pointOf } from '../../../shared/autotile/layouts/marking.ts';
import { tilesOf } from '../../../shared/autotile/layouts/slots.ts';
import { NO_TERRAIN } from '../../../shared/autotile/sheet.ts';
import { t } from '../../../shared/messages.ts';
import { SheetView, type SheetStroke } from '../editor/SheetView.tsx';
import type { SetEditing } from './set-editing.ts';
import { SetModes } from './SetModes.tsx';
import styles from './sheet.module.css';
import { applyStroke, type Painting, type SheetBrush } from './strokes.ts';
import { TerrainLabel } from './TerrainLabel.tsx';
import { TileMarks } from './TileMarks.tsx';

/** Corners or edges are painted straight onto the image. A stroke is one undo step. */
export function PaintPane(editing: SetEditing): ReactNode {
  const { sheet, art, set, shown, transition, findings, unsure, putSet } = editing;
  const bitmap = art.bitmap(sheet.image);
  const [wanted, setBrush] = useState<SheetBrush>();
  const [underway, setUnderway] = useState<Painting>();
  const brushes = brushesOf(editing);
  const brush = brushes.find(({ id }) => id === wanted)?.id ?? (set.type === 'corner' ? transition.inner : 'join');

  const paint = (stroke: SheetStroke, isDone: boolean): void => {
    if (!bitmap) return;
    const painted = applyStroke({ set, findings }, stroke, brush, bitmap, sheet);
    setUnderway(isDone ? undefined : painted);
    if (isDone) putSet(painted.set, painted.findings);
  };
  const stillUnsure = underway
    ? unsure.filter((tile) => !tilesOf(underway.set).some((other) => isAt(other, pointOf(tile))))
    : unsure;

  return (
    <>
      <SheetView
        cut={sheet}
        bitmap={bitmap}
        prompt={promptFor(brush)}
        outlined={[]}
        divisions={brush === 'join' ? 3 : typeof brush === 'number' ? 2 : 1}
        onStroke={paint}
      >
        <TileMarks cut={sheet} set={underway?.set ?? shown} unsure={stillUnsure} />
      </SheetView>
      <SetModes {...editing} />
      <ToggleGroup.Root
        type="single"
        className={styles.tray}
        aria-label={t('Brushes')}
        value={String(brush)}
        onValueChange={(chosen) => setBrush(brushes.find(({ id }) => String(id) === chosen)?.id ?? brush)}
      >
        {brushes.map(({ id, label }) => (
          <ToggleGroup.Item key={id} className={styles.brush} value={String(id)}>
            {label}
          </ToggleGroup.Item>
        ))}
      </ToggleGroup.Root>
    </>
  );
}

function brushesOf({ sheet, art, shown, unsure }: SetEditing): { id: SheetBrush; label: ReactNode }[] {
  const action = (id: SheetBrush, icon: ReactNode, text: string): { id: SheetBrush; label: ReactNode } => ({
    id,
    label: (
      <>
        {icon}
        {text}
      </>
    ),
  });
  const painting =
    shown.type === 'corner'
      ? [...shown.terrains.keys(), NO_TERRAIN].map((terrain) => ({
          id: terrain,
          label: <TerrainLabel {...{ sheet, art, terrain }} set={shown} />,
        }))
      : [action('join', <Paintbrush size={15} />, t('Join'))];
  return [
    ...painting,
    ...(unsure.length > 0 ? [action('accept', <Check size={15} />, t('Accept tile'))] : []),
    action('remove', <Eraser size={15} />, t('Remove tile')),
  ];
}

function promptFor(brush: SheetBrush): string {
  if (brush === 'join') return t('Drag over the parts of tiles that join a neighbour. Drag again to clear them.');
  if (brush === 'accept') return t('Click the unsure tiles whose corners are right.');
  if (brush === 'remove') return t('Click tiles to take them out of the set. The right button does this too.');
  return t('Drag over the corners that show this terrain. Shift paints whole tiles.');
}
