import { ChartLine, CircleStop, Eye, Film, FlaskConical } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { startPlaying } from '../session/playing.ts';
import type { EditorCommand, EditorSession } from '../session/session.ts';
import { findLevel } from '../session/shown.ts';
import { analysePack, cancelPack } from './pack-run.ts';
import { runsOf } from './runs.ts';
import { analysisOf, currentReport } from './store.ts';

const place = { menu: 'play', group: 'analysis' } as const;

function shownLevel(session: EditorSession): Level | undefined {
  return findLevel(session.pack, session.shown.state.levelId);
}

function isOverlayShown(session: EditorSession): boolean {
  return analysisOf(session).state.showOverlay && session.preferences.state.dockTab === 'analysis';
}

export const analyseLevelCommand: EditorCommand = {
  ...place,
  id: 'analysis.level',
  label: msg('Analyse Level'),
  icon: FlaskConical,
  shortcuts: ['F6'],
  enabled: ({ level }) => level !== undefined && kindOf(level).analysis !== undefined,
  run(session) {
    const level = shownLevel(session);
    session.showDock('analysis');
    return level && runsOf(session).analyse(level, 'full', { urgent: true });
  },
};

export const analysePackCommand: EditorCommand = {
  ...place,
  id: 'analysis.pack',
  label: msg('Analyse Pack'),
  icon: ChartLine,
  shortcuts: ['Shift+F6'],
  run(session) {
    if (!session.isShowing('table')) session.showDock('pack');
    return analysePack(session);
  },
};

export const watchWinCommand: EditorCommand = {
  ...place,
  id: 'analysis.replay',
  label: msg('Watch the Win'),
  icon: Film,
  shortcuts: ['Shift+F5'],
  enabled: (session) => Boolean(currentReport(session, shownLevel(session))?.replay),
  run(session) {
    const replay = currentReport(session, shownLevel(session))?.replay;
    if (replay) startPlaying(session, replay);
  },
};

export const overlayCommand: EditorCommand = {
  id: 'analysis.overlay',
  label: msg('Show Analysis on the Board'),
  menu: 'view',
  group: 'analysis',
  icon: Eye,
  checked: isOverlayShown,
  run(session) {
    const showOverlay = !isOverlayShown(session);
    analysisOf(session).set({ showOverlay });
    if (showOverlay) session.preferences.set({ dockTab: 'analysis' });
  },
};

const cancelCommand: EditorCommand = {
  ...place,
  id: 'analysis.cancel',
  label: msg('Cancel Analysis'),
  icon: CircleStop,
  run(session) {
    cancelPack(session);
    runsOf(session).cancelAll();
  },
};

export const analysisCommands: readonly EditorCommand[] = [
  analyseLevelCommand,
  analysePackCommand,
  cancelCommand,
  watchWinCommand,
  overlayCommand,
];
