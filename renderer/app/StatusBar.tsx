import type { ReactNode } from 'react';
import { isInside } from '../../shared/grid/grid.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { magnificationIn, useViewport } from '../canvas/viewport.ts';
import { CommandIcon } from '../session/controls.tsx';
import { useCursor } from '../tools/driver.ts';
import { useTools } from '../tools/store.ts';
import { cellUnder } from '../tools/tool.ts';
import { tools } from '../tools/tools.ts';
import styles from './Workspace.module.css';

export function StatusBar({ level }: { level: Level }): ReactNode {
  const tool = tools[useTools((state) => state.tool)];
  const selection = useTools((state) => state.selection);
  const hint = selection && tool.intent ? msg('Paint stays inside the selection · Esc deselects') : tool.hint;
  return (
    <footer className={styles.statusBar}>
      <span aria-label={t('Level size')} role="status">
        {level.width} × {level.height}
      </span>
      <CellReadout level={level} />
      {selection && (
        <span className={styles.selected}>
          {t('Selected {width} × {height}', { width: selection.width, height: selection.height })}
        </span>
      )}
      <span className={styles.hint}>{!level.unread && translate(hint)}</span>
      <div>
        <CommandIcon id="view.raw" side="top" />
        <CommandIcon id="view.grid" side="top" />
        <CommandIcon id="view.zoomOut" side="top" />
        {!level.unread && <ZoomReadout />}
        <CommandIcon id="view.zoomIn" side="top" />
        <CommandIcon id="view.fit" side="top" />
        <CommandIcon id="help.shortcuts" side="top" />
      </div>
    </footer>
  );
}

export function WorldStatusBar(): ReactNode {
  return (
    <footer className={styles.statusBar}>
      <span className={styles.hint}>
        {t('Drag a map to move it · Alt does not snap · Shift+click selects more · Double-click a map to edit it')}
      </span>
      <div>
        <CommandIcon id="view.zoomOut" side="top" />
        <ZoomReadout />
        <CommandIcon id="view.zoomIn" side="top" />
        <CommandIcon id="view.fit" side="top" />
        <CommandIcon id="help.shortcuts" side="top" />
      </div>
    </footer>
  );
}

function CellReadout({ level }: { level: Level }): ReactNode {
  const text = useCursor(({ pointer }) => {
    const cell = pointer && cellUnder(pointer);
    return cell && isInside(level, cell.x, cell.y) ? `${cell.x}, ${cell.y}` : '';
  });
  return (
    <output className={styles.cell} aria-label={t('Cell')}>
      {text}
    </output>
  );
}

function ZoomReadout(): ReactNode {
  const zoom = useViewport((view) => t('{share, number, percent}', { share: magnificationIn(view) }));
  return (
    <output className={styles.zoom} aria-label={t('Zoom')}>
      {zoom}
    </output>
  );
}
