import { useMemo, useState, type DragEvent, type HTMLAttributes, type KeyboardEvent } from 'react';
import type { Level } from '../../shared/pack/model.ts';
import { isTyping, shortcutOf } from '../commands/keys.ts';
import { useSession, useShown } from '../session/context.ts';
import { platform } from '../ui/platform.ts';
import { chooseLevel, deleteSelected, dropSelected, selectAllLevels, stepLevel } from './actions.ts';

const DRAG_TYPE = 'application/x-tilewright-levels';

type Side = 'before' | 'after';
type Attributes = HTMLAttributes<HTMLDivElement>;

export interface LevelListbox {
  list: Attributes;
  option: (level: Level, index: number) => Attributes & { 'data-current': boolean; 'data-drop'?: Side };
}

/** Selecting, keys and drag to reorder, for a virtual list or grid of levels. `name` keeps its element ids apart. */
export function useLevelListbox(name: string, levels: readonly Level[], columns = 1): LevelListbox {
  const session = useSession();
  const levelId = useShown((shown) => shown.levelId);
  const selectedIds = useShown((shown) => shown.selectedIds);
  const selected = useMemo(() => new Set(selectedIds), [selectedIds]);
  const [drop, setDrop] = useState<{ id: string; side: Side } | null>(null);

  const sideOf = ({ currentTarget, clientX, clientY }: DragEvent): Side => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return (columns > 1 ? clientX - left < width / 2 : clientY - top < height / 2) ? 'before' : 'after';
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isTyping() || !event.currentTarget.contains(event.target as Node)) return;
    const steps: Partial<Record<string, number>> = {
      Up: -columns,
      Down: columns,
      Left: -1,
      Right: 1,
      Home: -Infinity,
      End: Infinity,
    };
    const shortcut = shortcutOf(event.nativeEvent, platform);
    const step = steps[shortcut.replace(/^Shift\+/, '')];
    if (step) stepLevel(session, step, event.shiftKey);
    else if (shortcut === 'Ctrl+A') selectAllLevels(session);
    else if (shortcut === 'Delete' || (platform === 'mac' && shortcut === 'Backspace')) deleteSelected(session);
    else return;
    event.preventDefault();
  };

  const current = levels.findIndex(({ id }) => id === levelId);
  return {
    list: {
      role: 'listbox',
      tabIndex: 0,
      'aria-multiselectable': true,
      'aria-activedescendant': current < 0 ? undefined : `${name}-${current}`,
      onKeyDown,
      onDragEnd: () => setDrop(null),
    },
    option: (level, index) => ({
      id: `${name}-${index}`,
      role: 'option',
      draggable: true,
      'aria-selected': selected.has(level.id),
      'aria-setsize': levels.length,
      'aria-posinset': index + 1,
      'data-current': level.id === levelId,
      'data-drop': drop?.id === level.id ? drop.side : undefined,
      onClick: ({ ctrlKey, metaKey, shiftKey }) =>
        chooseLevel(session, level.id, { toggle: ctrlKey || metaKey, extend: shiftKey }),
      onContextMenu: () => selected.has(level.id) || chooseLevel(session, level.id),
      onDragStart({ dataTransfer }) {
        if (!selected.has(level.id)) chooseLevel(session, level.id);
        dataTransfer.setData(DRAG_TYPE, level.id);
      },
      onDragOver(event) {
        if (!event.dataTransfer.types.includes(DRAG_TYPE)) return;
        event.preventDefault();
        const side = sideOf(event);
        if (drop?.id !== level.id || drop.side !== side) setDrop({ id: level.id, side });
      },
      onDrop(event) {
        if (drop) dropSelected(session, level, sideOf(event));
        setDrop(null);
      },
    }),
  };
}
