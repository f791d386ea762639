import type { ReactNode } from 'react';
import { isCellLayer } from '../../../shared/map/layers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { NumberField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { useActiveLayer } from './active-layer.ts';
import { CostsSection } from './CostsSection.tsx';
import { LayerSection } from './LayerSection.tsx';
import { MarkersSection } from './MarkersSection.tsx';

export function Inspector(props: LevelProps<MapSettings>): ReactNode {
  const { level, change } = props;
  const { cell } = level.settings;
  const layer = useActiveLayer(level);
  const pixels = { min: 4, max: 1024, hint: 'The size of a cell in exported pictures and maps, in pixels' };
  return (
    <>
      {isCellLayer(layer) && <LayerSection key={layer.id} layer={layer} />}
      {layer.type === 'corner' && !layer.blocking && <CostsSection layer={layer} />}
      <MarkersSection {...props} />
      <Section title="Export">
        <NumberField
          label="Cell width"
          {...pixels}
          value={cell.width}
          onChange={(width) => change('Change cell size', { cell: { ...cell, width } })}
        />
        <NumberField
          label="Cell height"
          {...pixels}
          value={cell.height}
          onChange={(height) => change('Change cell size', { cell: { ...cell, height } })}
        />
      </Section>
    </>
  );
}
