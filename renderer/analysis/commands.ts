import { ChartLine, CircleStop, Eye, Film, FlaskConical } from 'lucide-react';
import type { Level } from '../../shared/pack/model.ts';
import type { Command } from '../commands/command.ts';
import { useDocument } from '../state/document.ts';
import { findLevel, useEditor } from '../state/editor.ts';
import { startPlaying } from '../state/playing.ts';
import { showDock, usePreferences } from '../state/preferences.ts';
import { analysePack, cancelPack } from './pack-run.ts';
import { analyse, cancelRun } from './runs.ts';
import { currentReport, ledger, useAnalysis } from './store.ts';

const place = { menu: 'Play', group: 'analysis' } as const;

function shownLevel(): Level | undefined {
  return findLevel(useDocument.getState().pack, useEditor.getState().levelId);
}

function isOverlayShown(): boolean {
  return useAnalysis.getState().showOverlay && usePreferences.getState().dockTab === 'analysis';
}

export const analyseLevelCommand: Command = {
  ...place,
  id: 'analysis.level',
  label: 'Analyse Level',
  icon: FlaskConical,
  shortcuts: ['F6'],
  enabled: () => shownLevel() !== undefined,
  run() {
    const level = shownLevel();
    showDock('analysis');
    return level && analyse(level, 'full', { urgent: true });
  },
};

export const analysePackCommand: Command = {
  ...place,
  id: 'analysis.pack',
  label: 'Analyse Pack',
  icon: ChartLine,
  shortcuts: ['Shift+F6'],
  run() {
    showDock('pack');
    return analysePack();
  },
};

export const watchWinCommand: Command = {
  ...place,
  id: 'analysis.replay',
  label: 'Watch the Win',
  icon: Film,
  shortcuts: ['Shift+F5'],
  enabled: () => Boolean(currentReport(shownLevel())?.replay),
  run() {
    const replay = currentReport(shownLevel())?.replay;
    if (replay) startPlaying(replay);
  },
};

export const overlayCommand: Command = {
  id: 'analysis.overlay',
  label: 'Show Analysis on the Board',
  menu: 'View',
  group: 'analysis',
  icon: Eye,
  checked: isOverlayShown,
  run() {
    const showOverlay = !isOverlayShown();
    useAnalysis.setState({ showOverlay });
    if (showOverlay) usePreferences.setState({ dockTab: 'analysis' });
  },
};

const cancelCommand: Command = {
  ...place,
  id: 'analysis.cancel',
  label: 'Cancel Analysis',
  icon: CircleStop,
  run() {
    for (const level of useDocument.getState().pack.levels) cancelRun(ledger.entryOf(level));
    cancelPack();
  },
};

export const analysisCommands: readonly Command[] = [
  analyseLevelCommand,
  analysePackCommand,
  cancelCommand,
  watchWinCommand,
  overlayCommand,
];
