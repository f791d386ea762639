import { Mountain } from 'lucide-react';
import type { TerrainReport, TerrainSettings } from '../../../shared/puzzles/terrain/index.ts';
import type { KindUi } from '../../session/kind-ui.ts';
import { Inspector } from './Inspector.tsx';
import { LayersPanel } from './LayersPanel.tsx';
import { Overlay, OverlayKey } from './Overlay.tsx';
import { PaletteFooter } from './PaletteFooter.tsx';
import { Report } from './Report.tsx';
import { ObjectInspector } from './objects/ObjectInspector.tsx';
import { prepareObjects } from './objects/prepare.ts';
import { tilePicker } from './TilesPanel.tsx';
import { NeighbourNames } from './worlds/EditorNeighbours.tsx';

export const terrain: KindUi<TerrainSettings, TerrainReport> = {
  icon: Mountain,
  Inspector,
  ignoresCells: true,
  SelectionInspector: ObjectInspector,
  prepare: prepareObjects,
  PaletteHeader: LayersPanel,
  PaletteFooter,
  tilePicker,
  CanvasControls: NeighbourNames,
  Overlay,
  OverlayKey,
  Report,
};
