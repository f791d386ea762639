import { borderPieceNames, type BorderPieceName } from '../../shared/autotile/borders.ts';
import { placements } from '../../shared/autotile/skin-border.ts';
import type { Point, Rect } from '../../shared/grid/grid.ts';
import { garden, twilight, type SkinStyle } from './skin-styles.ts';
import { at, box, CELL, gradient, group, line, path, ramp, times, writeSvg } from './svg.ts';

// Writes the built-in skins to assets/vector/skins. Every piece is the same moulding along a different centre line,
// drawn around the vertex that its anchor sits on, so pieces meet exactly.

const THICKNESS = 30;
/** The moulding and the shadow outside it. */
const REACH = 40;
const MIDDLE = THICKNESS / 2;
const FAR = 2 * CELL;

/** Strokes the centre line with ever narrower, lighter bands that drift toward the light at the top left. */
function moulding(centreLine: string, style: SkinStyle): string {
  return style.bands
    .flatMap(({ colors, widths: [widest, narrowest], drift }) => {
      const steps = Math.max(1, Math.round(widest - narrowest));
      return times(steps, (step) => {
        const amount = step / Math.max(1, steps - 1);
        const shift = drift[0] + (drift[1] - drift[0]) * amount;
        const width = widest + (narrowest - widest) * amount;
        return at(-shift * 0.6, -shift, line(centreLine, ramp(colors, amount), width));
      });
    })
    .join('');
}

function shadow(centreLine: string): string {
  const steps = REACH - THICKNESS - 1;
  return times(steps, (step) => line(centreLine, '#000', THICKNESS + 2 * (steps - step), { opacity: 0.035 })).join('');
}

/** `side` points from the vertex into the blank that the piece lies in. */
function edge(side: Point, style: SkinStyle): string {
  const centreLine = side.x ? `M${side.x * MIDDLE} ${-FAR}V${FAR}` : `M${-FAR} ${side.y * MIDDLE}H${FAR}`;
  const middle = side.x ? { x: side.x * MIDDLE, y: -CELL / 2 } : { x: CELL / 2, y: side.y * MIDDLE };
  const ornament = group({ transform: side.x ? 'rotate(90)' : undefined }, style.edgeOrnament);
  return shadow(centreLine) + moulding(centreLine, style) + at(middle.x, middle.y, ornament);
}

function outerCorner({ x, y }: Point, style: SkinStyle): string {
  const sweep = x * y > 0 ? 1 : 0;
  const centreLine = `M${x * MIDDLE} ${-y * FAR}V0A${MIDDLE} ${MIDDLE} 0 0 ${sweep} 0 ${y * MIDDLE}H${-x * FAR}`;
  return shadow(centreLine) + moulding(centreLine, style) + at(x * (MIDDLE + 1), y * (MIDDLE + 1), style.boss);
}

/** It lies over two edges and their shadows, so it is opaque and casts none. */
function innerCorner({ x, y }: Point, style: SkinStyle): string {
  const bend = `V${y * (REACH - 4)}Q${x * MIDDLE} ${y * MIDDLE} ${x * (REACH - 4)} ${y * MIDDLE}`;
  const centreLine = `M${x * MIDDLE} ${y * FAR}${bend}H${x * FAR}`;
  const backing = path(`M0 0H${x * REACH}V${y * MIDDLE}L${x * MIDDLE} ${y * REACH}H0Z`, style.bands[0].colors[0]);
  const squareCorner = `M${x * MIDDLE} ${y * FAR}V${y * MIDDLE}H${x * FAR}`;
  const boss = at(x * (MIDDLE + 2), y * (MIDDLE + 2), style.boss);
  return backing + moulding(`${squareCorner}${centreLine}`, style) + boss;
}

function diagonal(side: Point, style: SkinStyle): string {
  const plain = { ...style, boss: '' };
  return innerCorner(side, plain) + innerCorner({ x: -side.x, y: -side.y }, plain) + style.knot;
}

function drawPiece(name: BorderPieceName, style: SkinStyle): string {
  if (name.startsWith('diagonal')) return diagonal({ x: name === 'diagonal-falling' ? -1 : 1, y: 1 }, style);
  const { anchor } = placements[name];
  const side = { x: 1 - 2 * anchor.x, y: 2 * anchor.y - 1 };
  if (name.startsWith('outer')) return outerCorner(side, style);
  if (name.startsWith('inner')) return innerCorner(side, style);
  return edge(isLevel(name) ? { x: 0, y: side.y } : { x: side.x, y: 0 }, style);
}

function isLevel(name: BorderPieceName): boolean {
  return name === 'edge-top' || name === 'edge-bottom';
}

function viewOf(name: BorderPieceName): Rect {
  const { anchor } = placements[name];
  const side = name.startsWith('diagonal') ? 2 * REACH : REACH;
  const width = isLevel(name) ? CELL : side;
  const height = name.startsWith('edge') && !isLevel(name) ? CELL : side;
  return { x: -anchor.x * width, y: (anchor.y - 1) * height, width, height };
}

function floor(color: string): string {
  const face = [ramp([color, '#ffffff'], 0.035), ramp([color, '#000000'], 0.04)];
  return [
    gradient('face', face),
    box(0, 0, CELL, CELL, ramp([color, '#000000'], 0.2)),
    box(2, 2, CELL - 4, CELL - 4, ramp([color, '#ffffff'], 0.1), { rx: 10 }),
    box(2, 4, CELL - 4, CELL - 6, 'url(#face)', { rx: 10 }),
  ].join('');
}

for (const [id, style] of Object.entries({ garden, twilight })) {
  borderPieceNames.forEach((name, index) => {
    writeSvg(`skins/${id}/gride${index}`, viewOf(name), drawPiece(name, style));
  });
  style.floors.forEach((color, index) => {
    writeSvg(`skins/${id}/floor${index}`, { x: 0, y: 0, width: CELL, height: CELL }, floor(color));
  });
}
