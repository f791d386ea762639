import type { ReactNode } from 'react';
import { STAMP_BRUSH } from '../../../shared/map/editing/brushes.ts';
import type { RuleLayer } from '../../../shared/map/layers.ts';
import { activeLayer, type MapLevel, type MapSettings } from '../../../shared/map/settings.ts';
import { t } from '../../../shared/messages.ts';
import type { PaintChoice, KindUi, LevelProps } from '../../session/kind-ui.ts';
import { useTools } from '../../tools/store.ts';
import { RulesPanel } from './rules/RulesPanel.tsx';
import { pickedFor, StampPicker } from './StampPicker.tsx';

/** The layer whose rules are shown. While tiles are being pinned, the sheet is shown instead. */
function ruledLayer(level: MapLevel, { layer: id, brushId }: PaintChoice): RuleLayer | undefined {
  const layer = activeLayer(level.settings, id);
  return layer.type === 'rules' && brushId !== STAMP_BRUSH ? layer : undefined;
}

function TilesPanel(props: LevelProps<MapSettings>): ReactNode {
  const layer = useTools((holding) => ruledLayer(props.level, holding));
  return layer ? <RulesPanel key={layer.rules} {...props} layer={layer} /> : <StampPicker {...props} />;
}

export const tilePicker: KindUi<MapSettings>['tilePicker'] = {
  pickedFor: (level, holding) => ruledLayer(level, holding)?.id ?? pickedFor(level, holding),
  titleFor: (level, holding) => (ruledLayer(level, holding) ? t('Rules') : t('Tiles')),
  Panel: TilesPanel,
};
