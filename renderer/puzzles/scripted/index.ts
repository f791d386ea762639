import { Puzzle } from 'lucide-react';
import type { ScriptedReport, ScriptedSettings } from '../../../shared/puzzles/scripted/index.ts';
import type { KindUi } from '../../session/kind-ui.ts';
import { Inspector } from './Inspector.tsx';
import { Overlay, OverlayKey } from './Overlay.tsx';
import { PaletteFooter } from './PaletteFooter.tsx';
import { Report } from './Report.tsx';

export const scripted: KindUi<ScriptedSettings, ScriptedReport> = {
  icon: Puzzle,
  Inspector,
  PaletteFooter,
  Overlay,
  OverlayKey,
  Report,
};
