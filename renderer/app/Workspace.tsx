import { Shapes } from 'lucide-react';
import { useDeferredValue, type ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout, type GroupProps } from 'react-resizable-panels';
import { t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { LevelList } from '../levels/LevelList.tsx';
import { WorldView } from '../puzzles/terrain/worlds/WorldView.tsx';
import { useLevelFields, useShown, WithLevel } from '../session/context.ts';
import { CommandButton } from '../session/controls.tsx';
import { TableView } from '../table/TableView.tsx';
import { Empty, Row } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { CanvasAndDock } from './CanvasAndDock.tsx';
import { Playing } from './Playing.tsx';
import { SidePanels } from './SidePanels.tsx';
import { StatusBar, WorldStatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';
import styles from './Workspace.module.css';

const keepsSize = { groupResizeBehavior: 'preserve-pixel-size' } as const;

/** The window while a pack is open. */
export function Workspace(): ReactNode {
  const level = useLevelFields();
  const playing = useShown((shown) => shown.playing);
  const view = useShown((shown) => shown.view);
  const inTable = view === 'table' && !playing;
  // Taking the table down is enough for one task, so what it covered is built afterwards.
  const isCovered = useDeferredValue(inTable) || inTable;
  return (
    <>
      <Split id="window" disabled={inTable}>
        <Panel id="levels" defaultSize={244} minSize={180} maxSize={440} {...keepsSize}>
          <PanelBoundary name={t('The level list')}>
            <LevelList headerOnly={isCovered} />
          </PanelBoundary>
        </Panel>
        <Separator className={styles.separator} aria-label={t('Resize the level list')} />
        <Panel id="main" minSize={670} className={styles.main}>
          <TopBar />
          {!isCovered && (
            <main className={styles.stage}>
              {!level && <NoLevels />}
              {level && view !== 'table' && (
                <Editing level={level} inWorld={view === 'world'} covered={playing !== null} />
              )}
              {playing && <WithLevel>{(painted) => <Playing level={painted} {...playing} />}</WithLevel>}
            </main>
          )}
        </Panel>
      </Split>
      {inTable && (
        <main className={styles.underTopBar}>
          <PanelBoundary name={t('The table')}>
            <TableView />
          </PanelBoundary>
        </main>
      )}
    </>
  );
}

/** Panels whose sizes are remembered. */
function Split({ id, ...group }: GroupProps & { id: string }): ReactNode {
  return <Group id={id} {...useDefaultLayout({ id, onlySaveAfterUserInteractions: true })} {...group} />;
}

/** It stays mounted under a game, so that Esc returns to the very same view. */
function Editing({ level, inWorld, covered }: { level: Level; inWorld: boolean; covered: boolean }): ReactNode {
  // Unlike `visibility`, this is not inherited, so it restyles nothing inside.
  const style = { contentVisibility: covered ? 'hidden' : undefined } as const;
  if (inWorld) {
    return (
      <div className={styles.editing} style={style}>
        <PanelBoundary name={t('The world view')}>
          <WorldView />
        </PanelBoundary>
        <WorldStatusBar />
      </div>
    );
  }
  return (
    <div className={styles.editing} style={style}>
      <Split id="editing">
        <Panel id="centre" minSize={320}>
          <CanvasAndDock level={level} />
        </Panel>
        <Separator className={styles.separator} aria-label={t('Resize the side panels')} />
        <Panel id="side" defaultSize={296} minSize={240} maxSize={520} {...keepsSize}>
          <SidePanels level={level} />
        </Panel>
      </Split>
      <StatusBar level={level} />
    </div>
  );
}

function NoLevels(): ReactNode {
  const actions = (
    <Row>
      <CommandButton id="level.new" variant="primary">
        {t('New level…')}
      </CommandButton>
      <CommandButton id="file.import" />
    </Row>
  );
  return (
    <Empty icon={Shapes} title={t('This pack has no levels yet')} action={actions}>
      {t('Start a level, or drop a Tiled map, an LDtk project or a spreadsheet’s CSV here.')}
    </Empty>
  );
}
