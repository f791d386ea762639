import { Crown } from 'lucide-react';
import { currentLanguage } from '../../../shared/messages.ts';
import type { XiangqiReport, XiangqiSettings } from '../../../shared/puzzles/xiangqi/index.ts';
import { xiangqiFormat } from '../../../shared/puzzles/xiangqi/level.ts';
import type { KindUi } from '../../session/kind-ui.ts';
import { Inspector } from './Inspector.tsx';
import { Overlay } from './Overlay.tsx';
import { Report } from './Report.tsx';

/** Readers of Chinese expect 炮二平五, not C2=5. */
function newSettings(): XiangqiSettings {
  const { defaultSettings } = xiangqiFormat;
  return currentLanguage() === 'zh-CN'
    ? { ...defaultSettings, notation: 'chinese', characters: 'simplified' }
    : defaultSettings;
}

export const xiangqi: KindUi<XiangqiSettings, XiangqiReport> = { icon: Crown, newSettings, Inspector, Overlay, Report };
