import type { ReactNode } from 'react';
import { shownName } from '../../../shared/default-names.ts';
import { cellRect } from '../../../shared/grid/rect.ts';
import type { Marker } from '../../../shared/pack/model.ts';
import { PixelShape } from '../../camera/PixelShape.tsx';
import { project, type Projection } from '../../camera/projection.ts';
import { drawLabels } from './labels.ts';

/** A tag under each marker, of the same size at any zoom. */
export function MarkerNames({ markers }: { markers: readonly Marker[] }): ReactNode {
  const draw = (context: CanvasRenderingContext2D, projection: Projection): void => {
    const labels = markers
      .filter(({ name }) => name)
      .map((marker) => {
        const { x, y, width, height } = project(cellRect(marker), projection);
        return { text: shownName(marker.name), under: { x: x + width / 2, y: y + height } };
      });
    drawLabels(context, labels);
  };
  return markers.length > 0 && <PixelShape draw={draw} />;
}
