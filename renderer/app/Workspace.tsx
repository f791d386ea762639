import { Shapes } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout, type GroupProps } from 'react-resizable-panels';
import type { Level } from '../../shared/pack/model.ts';
import type { Game } from '../../shared/puzzles/rules.ts';
import { CommandButton } from '../commands/controls.tsx';
import { LevelList } from '../panels/levels/LevelList.tsx';
import { PlayHost } from '../play/PlayHost.tsx';
import { useDocument } from '../state/document.ts';
import { selectLevel, useEditor, useLevel } from '../state/editor.ts';
import { startPlaying, stopPlaying } from '../state/playing.ts';
import { Empty, Row } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { CanvasAndDock } from './CanvasAndDock.tsx';
import { SidePanels } from './SidePanels.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';
import styles from './Workspace.module.css';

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
      <Panel id="main" minSize={670} className={styles.main}>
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
  return (
    <div className={styles.editing} style={{ visibility: covered ? 'hidden' : undefined }}>
      <Split id="editing">
        <Panel id="centre" minSize={320}>
          <CanvasAndDock level={level} />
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
