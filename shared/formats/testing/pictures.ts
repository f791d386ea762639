import { loadArt } from '../../../electron/files/exchange/art.ts';
import { Compositor } from '../../draw/compositor.ts';
import { pictureBox } from '../../draw/extent.ts';
import { exportScene } from '../picture.ts';

export function pictureOf(pack, level = pack.levels[0]) {
  const art = loadArt(pack);
  const scene = exportScene(level, art);
  return new Compositor(art).draw(scene, { box: pictureBox(scene, scene.cell) });
}

/** The most that two pictures differ in any channel of any pixel, with colours weighed by their alpha. */
export function largestDifference(a, b) {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  let largest = 0;
  for (let alpha = 3; alpha < a.data.length; alpha += 4) {
    largest = Math.max(largest, Math.abs(a.data[alpha] - b.data[alpha]));
    for (let at = alpha - 3; at < alpha; at++) {
      largest = Math.max(largest, Math.abs(a.data[at] * a.data[alpha] - b.data[at] * b.data[alpha]) / 255);
    }
  }
  return largest;
}
