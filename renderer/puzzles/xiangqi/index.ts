import { Crown } from 'lucide-react';
import type { XiangqiReport, XiangqiSettings } from '../../../shared/puzzles/xiangqi/index.ts';
import type { KindUi } from '../../session/kind-ui.ts';
import { Inspector } from './Inspector.tsx';
import { Overlay } from './Overlay.tsx';
import { Report } from './Report.tsx';

export const xiangqi: KindUi<XiangqiSettings, XiangqiReport> = { icon: Crown, Inspector, Overlay, Report };
