import { hash } from '../../../shared/random.ts';
import { at, box, CELL, circle, ellipse, group, line, path, times } from '../svg.ts';
import { scaled, SHADOW, stone } from './details.ts';
import { groundShadow, outlined } from './plants.ts';

const TIMBER = '#7a4a26';
const INK = '#43281a';
const planks = ['#cf9a58', '#c48d4c', '#d8a564'];

function roof(): string {
  const shingles = times(5, (fromBottom) => {
    const [y, inset] = [122 - fromBottom * 21, fromBottom * 5];
    const amount = 9 - (fromBottom % 2);
    const width = (216 - 2 * inset) / amount;
    return times(amount, (column) => {
      const color = ['#d9573f', '#e2664a', '#cf4d39'][hash(1, column, fromBottom) % 3];
      const shape = `M0 0h${width}v17q0 10 ${-width / 2} 10t${-width / 2}-10Z`;
      return at(
        20 + inset + column * width,
        y,
        path(shape, color, outlined('#8f2f27', 2)),
        line(`M5 19q2 4 7 4`, '#f5997a', 2),
      );
    }).join('');
  });
  const ridge = box(34, 28, 188, 14, '#b23f31', { rx: 7, ...outlined('#5e1f1c') });
  return path('M38 36H218L239 142H17Z', '#8f2f27', outlined('#5e1f1c', 4)) + shingles.join('') + ridge;
}

export function houseWindow(): string {
  return [
    box(-16, -15, 32, 30, '#8fd8f2', { rx: 4, ...outlined(INK) }),
    path('M-14 6L6-13H13L-14 13Z', '#d6f4ff'),
    line('M0-14V14M-15 0H15', TIMBER, 3),
    box(-20, 14, 40, 9, TIMBER, { rx: 3, ...outlined(INK, 2) }),
    ...times(4, (index) => circle(-13.5 + index * 9, 13, 4, index % 2 ? '#ffe04f' : '#f2546e')),
  ].join('');
}

function house(): string {
  return [
    box(36, 150, 210, 92, SHADOW, { rx: 18, opacity: 0.24 }),
    box(32, 130, 192, 100, '#f7ead0', { rx: 4, ...outlined(INK, 4) }),
    box(34, 214, 188, 14, '#a6a0a0'),
    line('M39 140V224M217 140V224M36 212H220', TIMBER, 7),
    box(34, 132, 188, 28, INK, { opacity: 0.25 }),
    at(74, 182, houseWindow()),
    at(182, 182, houseWindow()),
    path('M108 229V186a20 20 0 0 1 40 0V229Z', '#a8672f', outlined(INK)),
    line('M121 171V226M135 171V226', TIMBER, 2),
    circle(141, 202, 3, '#ffd668'),
    box(102, 227, 52, 11, '#cfd0d4', { rx: 4, ...outlined('#4f5166', 2.5) }),
    roof(),
    box(172, 18, 26, 48, '#a6a9b5', { rx: 3, ...outlined('#4f5166') }),
    box(168, 11, 34, 13, '#cfd0d4', { rx: 3, ...outlined('#4f5166') }),
  ].join('');
}

/** Runs from side to side, so that a row of them makes a longer bridge. */
function bridge(): string {
  const boards = times(8, (index) =>
    box(index * 16 + 1, 24 + (index % 3), 14, 78, planks[hash(2, index) % 3], { rx: 2 }),
  );
  const rail = (y: number): string =>
    [
      line(`M-8 ${y}H${CELL + 8}`, INK, 10),
      line(`M-8 ${y}H${CELL + 8}`, '#a8672f', 5.5),
      ...[32, 96].map((x) => circle(x, y, 7.5, '#e2b574', outlined(INK, 2.5))),
    ].join('');
  return (
    box(0, 30, CELL, 84, SHADOW, { opacity: 0.25 }) + box(0, 26, CELL, 76, INK) + boards.join('') + rail(26) + rail(101)
  );
}

function boat(): string {
  const hull = 'M-48-18Q10-34 54 0Q10 34-48 18Q-54 0-48-18Z';
  return group(
    { transform: 'translate(64 62) rotate(-18)' },
    at(0, 5, line(hull, '#ffffff', 11, { opacity: 0.45 }), path(hull, TIMBER, outlined(INK))),
    path(hull, planks[2], outlined(INK)),
    scaled(0.8, path(hull, '#96602f', outlined(TIMBER, 2))),
    ...[-26, 6].map((x) => box(x, -18, 11, 36, planks[0], outlined(TIMBER, 1.5))),
    line('M-8 4L-22 36', INK, 6) + line('M-8 4L-22 36', '#ecc98c', 3),
  );
}

function well(): string {
  return [
    groundShadow(69, 108, 40),
    path('M32 80V100Q64 124 96 100V80Z', '#8d909f', outlined('#4f5166')),
    line('M46 94v13M64 97v14M82 94v13', '#70738a', 2.5),
    ellipse(64, 80, 32, 16, '#cfd0d4', outlined('#4f5166')),
    ellipse(64, 80, 22, 9, '#2a78b8', outlined('#70738a')),
    line('M36 80V44M92 80V44', INK, 9) + line('M36 80V44M92 80V44', '#a8672f', 4.5),
    line('M64 46V76', '#ecc98c', 2.5),
    path('M36 16H92L106 50H22Z', '#d9573f', outlined('#5e1f1c')),
    line('M33 28H95M28 39H100', '#a83a2d', 2.5),
  ].join('');
}

function tent(): string {
  return [
    groundShadow(68, 102, 54, 14),
    path('M48 34L86 26L118 92L84 106Z', '#d98b2f', outlined(INK)),
    path('M48 34L84 106H12Z', '#ffd98a', outlined(INK)),
    path('M48 56Q52 88 64 105H32Q44 88 48 56Z', '#5a3420'),
    line('M68 32L101 97', '#b86c20', 2.5),
    line('M48 34V22', INK, 4),
  ].join('');
}

function campfire(): string {
  const ring = times(8, (index) => {
    const angle = (index / 8) * 2 * Math.PI;
    return at(64 + Math.cos(angle) * 31, 84 + Math.sin(angle) * 19, scaled(0.42, stone()));
  });
  const flame = 'M0 0C-24 0-22-24-12-34Q-10-26-6-26Q-8-44 4-56Q4-40 14-32C24-20 20 0 0 0Z';
  return [
    ellipse(64, 84, 30, 18, '#4a3a38'),
    ...ring,
    line('M46 92L82 78M46 78L82 92', '#96602f', 8),
    at(64, 88, path(flame, '#f5772a', outlined('#b8361c', 2)), scaled(0.58, path(flame, '#ffdf5e'))),
  ].join('');
}

function signpost(): string {
  return [
    groundShadow(68, 106, 22),
    box(58, 26, 12, 82, '#a8672f', { rx: 4, ...outlined(INK) }),
    path('M30 36H88L104 52L88 68H30Z', planks[2], outlined(INK)),
    line('M42 47H82M42 57H70', TIMBER, 3),
  ].join('');
}

export const buildings = {
  house: house(),
  boulder: at(62, 66, scaled(2.3, stone())),
  stones: at(80, 50, scaled(0.85, stone())) + at(46, 72, scaled(1.25, stone())) + at(88, 92, scaled(0.62, stone())),
  bridgeAcross: bridge(),
  bridgeDown: group({ transform: 'matrix(0 1 1 0 0 0)' }, bridge()),
  boat: boat(),
  well: well(),
  tent: tent(),
  campfire: campfire(),
  signpost: signpost(),
};
