import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { AnalysisPanel } from '../analysis/AnalysisPanel.tsx';
import { PackOverview } from '../analysis/PackOverview.tsx';
import { VerdictIcon } from '../analysis/VerdictBadge.tsx';
import { Problems, useProblems } from '../problems/Problems.tsx';
import { useKindUi, usePreferences, useSession, WithLevel } from '../session/context.ts';
import { CommandIcon } from '../session/controls.tsx';
import { useLevelProps } from '../session/level-props.ts';
import type { DockTab } from '../session/preferences.ts';
import { useArtProblems } from '../tilesets/art-problems.ts';
import { useTools } from '../tools/store.ts';
import { Badge } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import styles from './Dock.module.css';

export function Dock({ level, tab, hasTiles }: { level: Level; tab: DockTab; hasTiles: boolean }): ReactNode {
  const session = useSession();
  const picker = useKindUi(level)?.tilePicker;
  const tilesTitle = useTools((holding) => picker?.titleFor(level, holding) ?? '');
  const open = usePreferences(({ dockOpen }) => dockOpen);
  const tabs: { id: DockTab; title: string; badge?: ReactNode; panel: ReactNode }[] = [
    { id: 'problems', title: t('Problems'), badge: <ProblemCount level={level} />, panel: <Problems level={level} /> },
    {
      id: 'analysis',
      title: t('Analysis'),
      badge: <VerdictIcon level={level} />,
      panel: <WithLevel>{(painted) => <AnalysisPanel level={painted} />}</WithLevel>,
    },
    { id: 'pack', title: t('Pack'), panel: <PackOverview /> },
    ...(hasTiles ? [{ id: 'tiles' as const, title: tilesTitle, panel: <TilePicker level={level} /> }] : []),
  ];
  return (
    <Tabs.Root className={styles.dock} value={tab} onValueChange={(chosen) => session.showDock(chosen as DockTab)}>
      <div className={styles.bar}>
        <Tabs.List className={styles.tabs} aria-label={t('Dock')}>
          {tabs.map(({ id, title, badge }) => (
            <Tabs.Trigger key={id} value={id} onClick={() => session.showDock(id)}>
              {title}
              {badge}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <CommandIcon id="view.dock" side="top" />
      </div>
      {tabs.map(({ id, panel }) => (
        <Tabs.Content key={id} value={id} className={styles.content} inert={!open}>
          <PanelBoundary name={t('This panel')} resetKeys={[level]}>
            {open && panel}
          </PanelBoundary>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

function TilePicker({ level }: { level: Level }): ReactNode {
  const picker = useKindUi(level)?.tilePicker;
  const levelProps = useLevelProps(level);
  return picker && <picker.Panel {...levelProps} />;
}

function ProblemCount({ level }: { level: Level }): ReactNode {
  const problems = useProblems(level) ?? [];
  const total = problems.length + useArtProblems().length;
  return total > 0 && <Badge tone={problems.at(0)?.severity === 'error' ? 'danger' : 'warning'}>{total}</Badge>;
}
