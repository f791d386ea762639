import type { ReactNode } from 'react';
import type { Rect } from '../../../../shared/grid/grid.ts';
import { boundsOf, forEachCell, intersect } from '../../../../shared/grid/rect.ts';
import type { RuleLayer } from '../../../../shared/map/layers.ts';
import { Blocks } from '../../../../shared/map/rules/blocks.ts';
import { valuesOf } from '../../../../shared/map/rules/rule-sets.ts';
import { layerKeys } from '../../../../shared/map/scene.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { useArt } from '../../../art/store.ts';
import { PixelShape } from '../../../camera/PixelShape.tsx';
import { project, type Projection } from '../../../camera/projection.ts';
import { useDraftLevel } from '../../../canvas/use-draft-level.ts';

/** Marks the painted cells that no rule gives a tile, which would otherwise look empty. */
export function BareValues({ level, layer, visible }: { level: MapLevel; layer: RuleLayer; visible: Rect }): ReactNode {
  const art = useArt();
  const drawn = useDraftLevel(level);
  const draw = (context: CanvasRenderingContext2D, projection: Projection): void => {
    const [blocks, keys] = [new Blocks(drawn, layer), layerKeys(drawn, layer, art)];
    const colors = new Map(valuesOf(drawn.settings, layer, art).map(({ value, color }) => [value, color]));
    context.strokeStyle = '#10131c';
    forEachCell(intersect(visible, boundsOf(drawn)), (x, y) => {
      const color = colors.get(blocks.valueOfCell(x, y));
      if (!color || keys.keyAt(x, y)) return;
      const cell = project({ x, y, width: 1, height: 1 }, projection);
      const side = Math.min(cell.width, cell.height) / 2;
      const square = [cell.x + (cell.width - side) / 2, cell.y + (cell.height - side) / 2, side, side] as const;
      context.fillStyle = color;
      context.fillRect(...square);
      context.strokeRect(...square);
    });
  };
  return <PixelShape draw={draw} />;
}
