import { ChartScatter, FileSpreadsheet, SlidersHorizontal, TrendingUp } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import type { Scope } from '../../shared/planning/targets/scope.ts';
import type { EditorCommand, EditorSession } from '../session/session.ts';
import { importPlayers, showPlayersDialog } from './players/actions.tsx';
import { usualScope } from './ScopeFields.tsx';
import { ShapeDialog } from './ShapeDialog.tsx';
import { TuneDialog } from './TuneDialog.tsx';

export const targetIcons = { shape: TrendingUp, tune: SlidersHorizontal };

export function showShapeDialog(session: EditorSession, scope: Scope = usualScope(session)): void {
  session.dialogs.show((close) => <ShapeDialog initial={scope} onClose={close} />);
}

export function showTuneDialog(session: EditorSession, scope: Scope = usualScope(session)): void {
  session.dialogs.show((close) => <TuneDialog initial={scope} onClose={close} />);
}

const enabled = ({ pack }: EditorSession): boolean => pack.levels.length > 0;
const targets = { menu: 'level', group: 'targets', enabled } as const;
const players = { menu: 'play', group: 'players', enabled } as const;

export const targetCommands: readonly EditorCommand[] = [
  {
    ...targets,
    id: 'targets.shape',
    label: msg('Set Targets…'),
    icon: targetIcons.shape,
    run: (session) => showShapeDialog(session),
  },
  {
    ...targets,
    id: 'targets.tune',
    label: msg('Tune to Targets…'),
    icon: targetIcons.tune,
    run: (session) => showTuneDialog(session),
  },
];

export const playerCommands: readonly EditorCommand[] = [
  { ...players, id: 'players.show', label: msg('Players’ Results…'), icon: ChartScatter, run: showPlayersDialog },
  {
    ...players,
    id: 'players.import',
    label: msg('Import Players’ Results…'),
    icon: FileSpreadsheet,
    run: async (session) => (await importPlayers(session)) && showPlayersDialog(session),
  },
];
