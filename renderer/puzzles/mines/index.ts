import { Bomb } from 'lucide-react';
import type { MinesReport, MinesSettings } from '../../../shared/puzzles/mines/index.ts';
import type { KindUi } from '../../session/kind-ui.ts';
import { Inspector } from './Inspector.tsx';
import { Overlay, OverlayKey } from './Overlay.tsx';
import { Report } from './Report.tsx';

export const mines: KindUi<MinesSettings, MinesReport> = { icon: Bomb, Inspector, Overlay, OverlayKey, Report };
