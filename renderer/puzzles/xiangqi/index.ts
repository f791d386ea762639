import { createLucideIcon } from 'lucide-react';
import type { XiangqiReport, XiangqiSettings } from '../../../shared/puzzles/xiangqi/index.ts';
import type { KindUi } from '../../session/kind-ui.ts';
import { Inspector } from './Inspector.tsx';
import { Overlay, OverlayKey } from './Overlay.tsx';
import { Report } from './Report.tsx';

/** A round piece with the character 士. */
const AdvisorPiece = createLucideIcon('xiangqi-piece', [
  ['circle', { cx: '12', cy: '12', r: '10', key: 'rim' }],
  ['path', { d: 'M7 10.5h10M12 6.5v10M9 16.5h6', key: 'character' }],
]);

export const xiangqi: KindUi<XiangqiSettings, XiangqiReport> = {
  icon: AdvisorPiece,
  Inspector,
  Overlay,
  OverlayKey,
  Report,
};
