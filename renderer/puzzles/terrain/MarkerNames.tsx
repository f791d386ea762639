import type { ReactNode } from 'react';
import { cellRect } from '../../../shared/grid/rect.ts';
import { t } from '../../../shared/messages.ts';
import type { Marker } from '../../../shared/pack/model.ts';
import { PixelShape } from '../../camera/PixelShape.tsx';
import { project, type Projection } from '../../camera/projection.ts';

const MOST_NAMES = 200;
const LONGEST_NAME = 28;

interface MarkerNamesProps {
  markers: readonly Marker[];
  /** Markers to flag as unreachable. */
  alerts?: readonly Marker[];
}

/** A tag under each marker, of the same size at any zoom. */
export function MarkerNames({ markers, alerts = [] }: MarkerNamesProps): ReactNode {
  const draw = (context: CanvasRenderingContext2D, projection: Projection): void => {
    const unit = devicePixelRatio;
    context.font = `600 ${11 * unit}px 'Inter Variable', system-ui, sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    for (const marker of markers.slice(0, MOST_NAMES)) {
      const isAlert = alerts.some(({ x, y }) => x === marker.x && y === marker.y);
      const text = [shortened(marker.name), isAlert && t('unreachable')].filter(Boolean).join(' · ');
      if (!text) continue;
      const cell = project(cellRect(marker), projection);
      const x = Math.round(cell.x + cell.width / 2);
      const y = Math.round(cell.y + cell.height + 9 * unit);
      const width = context.measureText(text).width + 12 * unit;
      context.beginPath();
      context.roundRect(x - width / 2, y - 8 * unit, width, 16 * unit, 8 * unit);
      context.fillStyle = isAlert ? '#bb2a32' : '#10131cd0';
      context.fill();
      context.fillStyle = '#ffffff';
      context.fillText(text, x, y + unit / 2);
    }
  };
  return markers.length > 0 && <PixelShape draw={draw} />;
}

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}
