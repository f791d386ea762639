import { t, translate } from '../../../../shared/messages.ts';
import type { Piece } from '../../../../shared/puzzles/match3/piece.ts';
import { hash } from '../../../../shared/random.ts';
import { ease, progress } from '../../../play/animation.ts';
import { CANVAS_FONT } from '../../../ui/canvas-font.ts';
import type { Effect } from './film.ts';

type Context = CanvasRenderingContext2D;

/** Milliseconds. */
export const effectDurations: Record<Effect['type'], number> = {
  burst: 420,
  beam: 420,
  shockwave: 380,
  bolt: 320,
  points: 650,
  note: 1000,
  words: 900,
};
export const BLAST_PER_CELL = 24;

const SHARDS = 7;
const GLOW = '#ffe9a0';

export interface Scenery {
  /** In cells. */
  boardWidth: number;
  /** The colour of the bits that fly off a piece. */
  debrisOf: (piece: Piece) => string;
}

/** The context's unit is one cell. */
export function drawEffect(context: Context, effect: Effect, time: number, { boardWidth, debrisOf }: Scenery): void {
  const share = progress(time, effect.start, effectDurations[effect.type]);
  if (share === 0 || share === 1) return;
  const [x, y] = effect.cell;
  context.save();
  context.translate(x + 0.5, y + 0.5);
  context.globalAlpha = 1 - share ** 3;
  switch (effect.type) {
    case 'burst':
      drawBurst(context, debrisOf(effect.piece), share, hash(effect.start, x, y));
      break;
    case 'beam': {
      const { angle, behind, ahead, thickness } = effect;
      const reach = Math.max((time - effect.start) / BLAST_PER_CELL, share * (behind + ahead + 1));
      context.rotate(angle);
      drawBeam(context, Math.min(reach, behind + 0.8), Math.min(reach, ahead + 0.8), thickness * (1 - share ** 2));
      break;
    }
    case 'shockwave':
      drawShockwave(context, effect.radius * ease.out(share));
      break;
    case 'bolt':
      drawBolt(context, effect.target[0] - x, effect.target[1] - y, share);
      break;
    case 'points':
      context.translate(0, -0.6 * share);
      if (effect.amount > 0) drawText(context, t('{n, number}', { n: effect.amount }), 0.42, '#ffffff', share);
      break;
    case 'note':
      context.translate(0, -0.3 - 0.7 * share);
      drawText(context, translate(effect.text), 0.42, GLOW, share);
      break;
    case 'words': {
      const text = translate(effect.text);
      drawText(context, text, Math.max(0.3, boardWidth / Math.max(12, text.length * 0.7)), GLOW, share);
    }
  }
  context.restore();
}

/** A crosshair that shrinks onto the cell that a flyer is heading for. */
export function drawSights(context: Context, [x, y]: readonly number[], share: number): void {
  const radius = 0.42 + 0.5 * (1 - ease.out(share));
  context.globalAlpha = Math.min(1, share * 3);
  context.lineCap = 'round';
  context.beginPath();
  for (const quarter of [0, 1, 2, 3]) {
    const angle = (quarter * Math.PI) / 2 + share * 3;
    context.moveTo(x + 0.5 + radius * Math.cos(angle), y + 0.5 + radius * Math.sin(angle));
    context.arc(x + 0.5, y + 0.5, radius, angle, angle + 1);
  }
  for (const [color, width] of [
    ['#2a1055', 0.13],
    [GLOW, 0.07],
  ] as const) {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  }
  context.globalAlpha = 1;
}

function drawBurst(context: Context, color: string, share: number, seed: number): void {
  for (let shard = 0; shard < SHARDS; shard++) {
    const randomShare = hash(seed, shard) / 2 ** 32;
    const angle = ((shard + randomShare) / SHARDS) * 2 * Math.PI;
    const distance = (0.45 + randomShare * 0.5) * ease.out(share);
    const [x, y] = [Math.cos(angle) * distance, Math.sin(angle) * distance + 0.5 * share ** 2];
    const size = (0.09 + randomShare * 0.07) * (1 - share * 0.7);
    context.fillStyle = shard % 3 === 0 ? '#ffffff' : color;
    context.beginPath();
    for (const corner of [0, 1.9, 3.1, 4.4]) {
      const turn = corner + angle + share * 6;
      context.lineTo(x + Math.cos(turn) * size, y + Math.sin(turn) * size);
    }
    context.fill();
  }
}

/** A lens of light that fades toward its rim, around a thin white core. */
function drawBeam(context: Context, behind: number, ahead: number, thickness: number): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  light.addColorStop(0, '#fff6d0');
  light.addColorStop(0.55, '#ffb020a0');
  light.addColorStop(1, '#ff5a1f00');
  context.globalCompositeOperation = 'lighter';
  context.translate((ahead - behind) / 2, 0);
  context.scale((ahead + behind) / 2 + 0.4, thickness * 0.6);
  context.fillStyle = light;
  context.fillRect(-1, -1, 2, 2);
  context.fillStyle = '#ffffff';
  context.beginPath();
  context.ellipse(0, 0, 0.97, 0.14, 0, 0, 2 * Math.PI);
  context.fill();
}

function drawShockwave(context: Context, radius: number): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0.3, '#ff5a1f30');
  light.addColorStop(0.78, '#ffb020a0');
  light.addColorStop(0.92, '#ffffff');
  light.addColorStop(1, '#ffffff00');
  context.globalCompositeOperation = 'lighter';
  context.fillStyle = light;
  context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}

function drawBolt(context: Context, x: number, y: number, share: number): void {
  const length = Math.hypot(x, y) * Math.min(1, share * 2.5);
  const kinks = Math.ceil(length * 2);
  context.rotate(Math.atan2(y, x));
  context.beginPath();
  context.moveTo(0, 0);
  for (let kink = 1; kink < kinks; kink++) {
    context.lineTo((length * kink) / kinks, (hash(kink + Math.floor(share * 6) * 99, x, y) / 2 ** 32 - 0.5) * 0.35);
  }
  context.lineTo(length, 0);
  context.lineJoin = context.lineCap = 'round';
  for (const [color, width] of [
    ['#8fd8ff90', 0.16],
    ['#ffffff', 0.05],
  ] as const) {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  }
}

/** `size` is in cells. Fonts that small are not drawn well, so the text is set large and scaled down. */
function drawText(context: Context, text: string, size: number, color: string, share: number): void {
  const scale = (size / 40) * ease.back(Math.min(1, share * 4));
  context.scale(scale, scale);
  context.font = `900 40px ${CANVAS_FONT}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = 9;
  context.strokeStyle = '#2a1055';
  context.strokeText(text, 0, 0);
  context.fillStyle = color;
  context.fillText(text, 0, 0);
}
