import type { ReactNode } from 'react';
import { FindPane } from './FindPane.tsx';
import { PaintPane } from './PaintPane.tsx';
import { isCornerEditing, type SetEditing } from './set-editing.ts';
import { SetSlots } from './SetSlots.tsx';

/** The middle of the tileset dialog. */
export function SetPane(editing: SetEditing): ReactNode {
  if (editing.mode === 'find' && isCornerEditing(editing)) return <FindPane {...editing} />;
  return editing.mode === 'paint' ? <PaintPane {...editing} /> : <SetSlots {...editing} />;
}
