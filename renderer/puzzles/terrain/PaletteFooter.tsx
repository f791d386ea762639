import type { ReactNode } from 'react';
import { useTools } from '../../tools/store.ts';
import { ObjectPalette } from './objects/ObjectPalette.tsx';

export function PaletteFooter(): ReactNode {
  return useTools(({ tool }) => tool === 'objects') && <ObjectPalette />;
}
