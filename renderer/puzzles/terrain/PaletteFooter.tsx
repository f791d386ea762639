import type { ReactNode } from 'react';
import type { MapSettings } from '../../../shared/map/settings.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { useTools } from '../../tools/store.ts';
import { ObjectPalette } from './objects/ObjectPalette.tsx';
import { StampPicker } from './StampPicker.tsx';

export function PaletteFooter(props: LevelProps<MapSettings>): ReactNode {
  return useTools(({ tool }) => tool === 'objects') ? <ObjectPalette /> : <StampPicker {...props} />;
}
