import { FileQuestion } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Group, Panel, Separator, usePanelRef, type GroupProps } from 'react-resizable-panels';
import { t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { useOverlayReport } from '../analysis/store.ts';
import { EditorCanvas } from '../canvas/EditorCanvas.tsx';
import { useKindUi, usePanelLevel, usePreferences, useSession } from '../session/context.ts';
import { CommandIcon } from '../session/controls.tsx';
import { useLevelProps } from '../session/level-props.ts';
import type { DockTab } from '../session/preferences.ts';
import { suits, toolIds } from '../tools/tools.ts';
import { Empty } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { Dock } from './Dock.tsx';
import styles from './Workspace.module.css';
import { useTilesTab } from './use-tiles-tab.ts';

/** Problems are few and short, so the canvas gets their room. */
const DOCK_HEIGHTS: Record<DockTab, number> = { problems: 98, analysis: 236, pack: 236, tiles: 260 };
const DOCK_BAR_HEIGHT = 34;

/** The middle column: the tool rail and the canvas, above the dock. */
export function CanvasAndDock({ level }: { level: Level }): ReactNode {
  const session = useSession();
  const column = useRef<HTMLDivElement>(null);
  const dock = usePanelRef();
  const report = useOverlayReport(level);
  const hasTiles = useTilesTab(level);
  const tab = usePreferences(({ dockTab }) => (dockTab === 'tiles' && !hasTiles ? 'problems' : dockTab));
  const height = usePreferences(({ dockOpen, dockHeights }) =>
    dockOpen ? (dockHeights[tab] ?? DOCK_HEIGHTS[tab]) : DOCK_BAR_HEIGHT,
  );
  useEffect(() => dock.current?.resize(height), [dock, height]);

  const remember: GroupProps['onLayoutChanged'] = (percentages, { isUserInteraction }) => {
    if (!isUserInteraction || !column.current) return;
    const dockHeight = (percentages.dock / 100) * column.current.offsetHeight;
    const dockHeights = { ...session.preferences.state.dockHeights, [tab]: dockHeight };
    session.preferences.set(dockHeight > DOCK_BAR_HEIGHT + 1 ? { dockOpen: true, dockHeights } : { dockOpen: false });
  };

  return (
    <Group orientation="vertical" elementRef={column} onLayoutChanged={remember}>
      <Panel id="canvas" minSize={160} className={styles.canvasRow}>
        <div className={styles.rail} role="group" aria-label={t('Tools')}>
          {toolIds
            .filter((id) => suits(id, level))
            .map((id) => (
              <CommandIcon key={id} id={`tool.${id}`} side="right" />
            ))}
        </div>
        <PanelBoundary name={t('The canvas')} resetKeys={[level]}>
          {level.unread ? (
            <UnknownKind kind={level.kind} />
          ) : (
            <EditorCanvas level={level} report={report}>
              <CanvasControls level={level} />
            </EditorCanvas>
          )}
        </PanelBoundary>
      </Panel>
      <Separator className={styles.separator} aria-label={t('Resize the dock')} disableDoubleClick />
      <Panel
        id="dock"
        panelRef={dock}
        defaultSize={DOCK_HEIGHTS.problems}
        minSize={2 * DOCK_BAR_HEIGHT}
        collapsible
        collapsedSize={DOCK_BAR_HEIGHT}
        groupResizeBehavior="preserve-pixel-size"
      >
        <Dock level={level} tab={tab} hasTiles={hasTiles} />
      </Panel>
    </Group>
  );
}

function CanvasControls({ level }: { level: Level }): ReactNode {
  const ui = useKindUi(level);
  const levelProps = useLevelProps(usePanelLevel(level));
  return ui?.CanvasControls && <ui.CanvasControls {...levelProps} />;
}

function UnknownKind({ kind }: { kind: string }): ReactNode {
  return (
    <div className={styles.unknown}>
      <Empty icon={FileQuestion} title={t('A level of the unknown kind “{kind}”', { kind })}>
        {t(
          'It may come from a newer Tilewright. You can move, rename or delete it here, and saving keeps it as it came.',
        )}
      </Empty>
    </div>
  );
}
