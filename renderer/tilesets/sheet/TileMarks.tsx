import { memo, type ReactNode } from 'react';
import { CORNERS, NEIGHBOURS } from '../../../shared/autotile/patterns.ts';
import { slotRect, type Slicing } from '../../../shared/autotile/sheet-tiles.ts';
import { NO_TERRAIN, type AutoSet, type CornerTile, type NeighbourSet } from '../../../shared/autotile/sheet.ts';
import styles from './sheet.module.css';

/** A terrain's own colour is that of its art, so it would not show there. */
const markColors = ['#ffe14d', '#ff6fd8', '#4de1ff', '#ff8a3d', '#a98bff', '#7dff8a', '#ff5555', '#ffffff'];
const NOTHING_COLOR = '#555a68';
/** As a share of the tile. */
const CORNER_RADIUS = 0.22;

export function markColor(terrain: number): string {
  return terrain === NO_TERRAIN ? NOTHING_COLOR : markColors[terrain % markColors.length];
}

interface TileMarksProps {
  cut: Slicing;
  set: AutoSet;
  unsure: readonly CornerTile[];
}

/** What each tile of a set shows, drawn over the image. Corners that agree make whole dots. */
export const TileMarks = memo(function TileMarks({ cut, set, unsure }: TileMarksProps): ReactNode {
  if (set.type === 'a2') return null;
  if (set.type !== 'corner') return <path className={styles.joins} d={joinsPath(cut, set)} />;
  const tiles = [...set.tiles, ...unsure];
  return (
    <>
      {[...set.terrains.keys(), NO_TERRAIN].map((terrain) => (
        <path key={terrain} className={styles.corners} fill={markColor(terrain)} d={cornersPath(cut, tiles, terrain)} />
      ))}
      {unsure.map(({ column, row }) => {
        const { x, y, width, height } = slotRect(cut, column, row);
        const transform = `translate(${x + width / 2} ${y + height / 2}) scale(${Math.min(width, height) / 25})`;
        return (
          <g key={`${column} ${row}`} className={styles.unsure} transform={transform}>
            <circle r={5.5} />
            <text>?</text>
          </g>
        );
      })}
    </>
  );
});

function cornersPath(cut: Slicing, tiles: readonly CornerTile[], terrain: number): string {
  const radius = Math.min(cut.tileWidth, cut.tileHeight) * CORNER_RADIUS;
  const wedges = tiles.flatMap(({ column, row, corners }) => {
    const { x, y, width, height } = slotRect(cut, column, row);
    return CORNERS.filter((_, index) => corners[index] === terrain).map((corner) => {
      const [across, down] = [corner.x ? -radius : radius, corner.y ? -radius : radius];
      const arc = `a${radius} ${radius} 0 0 ${Number(corner.x === corner.y)} ${-across} ${down}`;
      return `M${x + corner.x * width} ${y + corner.y * height}h${across}${arc}Z`;
    });
  });
  return wedges.join('');
}

function joinsPath(cut: Slicing, { tiles }: NeighbourSet): string {
  const [width, height] = [cut.tileWidth / 3, cut.tileHeight / 3];
  const ninths = tiles.flatMap(({ column, row, neighbours }) => {
    const { x, y } = slotRect(cut, column, row);
    return [{ x: 0, y: 0 }, ...NEIGHBOURS.filter((_, bit) => neighbours & (1 << bit))].map(
      (ninth) => `M${x + (ninth.x + 1) * width} ${y + (ninth.y + 1) * height}h${width}v${height}h${-width}Z`,
    );
  });
  return ninths.join('');
}
