import { Shapes } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout, usePanelRef, type GroupProps } from 'react-resizable-panels';
import type { Level } from '../../shared/pack/model.ts';
import type { Game } from '../../shared/puzzles/rules.ts';
import { useOverlayReport } from '../analysis/store.ts';
import { EditorCanvas } from '../canvas/EditorCanvas.tsx';
import { CommandButton, CommandIcon } from '../commands/controls.tsx';
import { LevelList } from '../panels/levels/LevelList.tsx';
import { PlayHost } from '../play/PlayHost.tsx';
import { useDocument } from '../state/document.ts';
import { selectLevel, useEditor, useLevel } from '../state/editor.ts';
import { startPlaying, stopPlaying } from '../state/playing.ts';
import { usePreferences } from '../state/preferences.ts';
import { toolIds } from '../tools/tools.ts';
import { Empty, Row } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { Dock } from './Dock.tsx';
import { SidePanels } from './SidePanels.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';
import styles from './Workspace.module.css';

const DOCK_HEIGHT = 236;
const DOCK_BAR_HEIGHT = 34;
const keepsSize = { groupResizeBehavior: 'preserve-pixel-size' } as const;

/** The window while a pack is open. */
export function Workspace(): ReactNode {
  const level = useLevel();
  const playing = useEditor((editor) => editor.playing);
  return (
    <Split id="window">
      <Panel id="levels" defaultSize={244} minSize={180} maxSize={440} {...keepsSize}>
        <PanelBoundary name="The level list">
          <LevelList />
        </PanelBoundary>
      </Panel>
      <Separator className={styles.separator} aria-label="Resize the level list" />
      <Panel id="main" minSize={560} className={styles.main}>
        <TopBar />
        <main className={styles.stage}>
          {level ? <Editing level={level} covered={playing !== null} /> : <NoLevels />}
          {level && playing && <Playing key={level.id} level={level} game={playing.game} />}
        </main>
      </Panel>
    </Split>
  );
}

/** Panels whose sizes are remembered. */
function Split({ id, ...group }: GroupProps & { id: string }): ReactNode {
  return <Group id={id} {...useDefaultLayout({ id, onlySaveAfterUserInteractions: true })} {...group} />;
}

/** It stays mounted under a game, so that Esc returns to the very same view. */
function Editing({ level, covered }: { level: Level; covered: boolean }): ReactNode {
  const report = useOverlayReport(level);
  const dock = usePanelRef();
  const dockHeight = usePreferences(({ dockOpen, dockHeight = DOCK_HEIGHT }) =>
    dockOpen ? dockHeight : DOCK_BAR_HEIGHT,
  );
  useEffect(() => dock.current?.resize(dockHeight), [dock, dockHeight]);
  const column = useRef<HTMLDivElement>(null);
  const followDrag: GroupProps['onLayoutChanged'] = (percentages, { isUserInteraction }) => {
    if (!isUserInteraction || !column.current) return;
    const height = (percentages.dock / 100) * column.current.offsetHeight;
    usePreferences.setState(
      height > 2 * DOCK_BAR_HEIGHT ? { dockOpen: true, dockHeight: height } : { dockOpen: false },
    );
  };
  return (
    <div className={styles.editing} style={{ visibility: covered ? 'hidden' : undefined }}>
      <Split id="editing">
        <Panel id="centre" minSize={320}>
          <Group id="centre-split" orientation="vertical" elementRef={column} onLayoutChanged={followDrag}>
            <Panel id="canvas" minSize={160} className={styles.canvasRow}>
              <div className={styles.rail} role="group" aria-label="Tools">
                {toolIds.map((id) => (
                  <CommandIcon key={id} id={`tool.${id}`} side="right" />
                ))}
              </div>
              <PanelBoundary name="The canvas" resetKeys={[level]}>
                <EditorCanvas level={level} report={report} />
              </PanelBoundary>
            </Panel>
            <Separator className={styles.separator} aria-label="Resize the dock" disableDoubleClick />
            <Panel
              id="dock"
              panelRef={dock}
              defaultSize={DOCK_HEIGHT}
              minSize={120}
              collapsible
              collapsedSize={DOCK_BAR_HEIGHT}
              {...keepsSize}
            >
              <Dock level={level} />
            </Panel>
          </Group>
        </Panel>
        <Separator className={styles.separator} aria-label="Resize the side panels" />
        <Panel id="side" defaultSize={296} minSize={240} maxSize={520} {...keepsSize}>
          <SidePanels level={level} />
        </Panel>
      </Split>
      <StatusBar level={level} />
    </div>
  );
}

function Playing({ level, game }: { level: Level; game?: Game }): ReactNode {
  const [focusedBefore] = useState(document.activeElement);
  // The editor is visible again, and so can take the focus, only after this view has gone.
  useEffect(
    () => () => void (focusedBefore instanceof HTMLElement && setTimeout(() => focusedBefore.focus())),
    [focusedBefore],
  );
  const next = useDocument(({ pack: { levels } }) => levels.at(levels.indexOf(level) + 1));
  const playNext = (id: string): void => {
    selectLevel(id);
    startPlaying();
  };
  return (
    <div className={styles.playing}>
      <PlayHost level={level} game={game} onExit={stopPlaying} onNext={next && (() => playNext(next.id))} />
    </div>
  );
}

function NoLevels(): ReactNode {
  const actions = (
    <Row>
      <CommandButton id="level.new" variant="primary">
        New level…
      </CommandButton>
      <CommandButton id="file.import" />
    </Row>
  );
  return (
    <Empty icon={Shapes} title="This pack has no levels yet" action={actions}>
      Start a level, or drop a Tiled map, an LDtk project or a spreadsheet’s CSV here.
    </Empty>
  );
}
