import { Workflow } from 'lucide-react';
import type { LinkReport, LinkSettings } from '../../../shared/puzzles/link/index.ts';
import type { KindUi } from '../../session/kind-ui.ts';
import { Inspector } from './Inspector.tsx';
import { Overlay, OverlayKey } from './Overlay.tsx';
import { Report } from './Report.tsx';

export const link: KindUi<LinkSettings, LinkReport> = { icon: Workflow, Inspector, Overlay, OverlayKey, Report };
