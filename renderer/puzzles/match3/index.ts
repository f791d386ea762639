import { Gem } from 'lucide-react';
import type { Match3Report, Match3Settings } from '../../../shared/puzzles/match3/index.ts';
import type { KindUi } from '../../session/kind-ui.ts';
import { CanvasControls } from './CanvasControls.tsx';
import { HeatKey } from './heat-map.tsx';
import { Inspector } from './Inspector.tsx';
import { Overlay } from './Overlay.tsx';
import { PaletteFooter } from './PaletteFooter.tsx';
import { Report } from './Report.tsx';

export const match3: KindUi<Match3Settings, Match3Report> = {
  icon: Gem,
  Inspector,
  PaletteFooter,
  CanvasControls,
  Overlay,
  OverlayKey: HeatKey,
  Report,
};
