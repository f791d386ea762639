import { gradient, ramp } from '../svg.ts';
import { around, glowing, polygon, sparkle, type Vertex } from './shapes.ts';

/** From the outline's colour to the brightest facet's. */
type Shades = readonly [string, string, string, string, string];

export interface Cut {
  outline: readonly Vertex[];
  shades: Shades;
}

const LIGHT = { x: -0.5, y: -0.87 };

/** Completes a shape from its right half, given clockwise. */
function mirrored(half: readonly Vertex[]): Vertex[] {
  return [
    ...half,
    ...half
      .filter(([x]) => x !== 64)
      .map(([x, y]): Vertex => [128 - x, y])
      .reverse(),
  ];
}

/** A cut stone: a flat table, ringed by facets that are shaded by the way they face. */
function cutGem({ outline, shades }: Cut, middleY: number, tableScale = 0.56): string {
  const table = outline.map(([x, y]): Vertex => [64 + (x - 64) * tableScale, middleY - 2 + (y - middleY) * tableScale]);
  const facets = outline.flatMap((start, index) => {
    const next = (index + 1) % outline.length;
    const [dx, dy] = [outline[next][0] - start[0], outline[next][1] - start[1]];
    const lit = (dy * LIGHT.x - dx * LIGHT.y) / Math.hypot(dx, dy);
    const facet = (vertices: Vertex[], shift: number): string => {
      const color = ramp(shades, 0.55 + lit * 0.33 + shift);
      return polygon(vertices, `fill="${color}" stroke="${color}" stroke-width=".6"`);
    };
    return [
      facet([start, outline[next], table[index]], -0.035),
      facet([outline[next], table[next], table[index]], 0.035),
    ];
  });
  return [
    glowing('table', shades[3], shades[2], ramp(shades, 0.4)),
    gradient('gloss', ['#ffffffb8', '#ffffff10']),
    `<clipPath id="top">${polygon(table, '')}</clipPath><clipPath id="whole">${polygon(outline, '')}</clipPath>`,
    polygon(outline, `fill="${shades[0]}" stroke="${shades[0]}" stroke-width="7" filter="url(#shadow)"`),
    ...facets,
    `<g clip-path="url(#whole)"><ellipse cx="74" cy="${middleY + 38}" rx="24" ry="9" fill="${shades[3]}" opacity=".6" filter="url(#blur)"/></g>`,
    polygon(table, `fill="url(#table)" stroke="${shades[4]}" stroke-opacity=".75" stroke-width="1.6"`),
    `<g clip-path="url(#top)"><ellipse cx="52" cy="${middleY - 22}" rx="40" ry="21" transform="rotate(-22 52 ${middleY - 22})" fill="url(#gloss)"/></g>`,
    polygon(outline, `fill="none" stroke="${shades[4]}" stroke-opacity=".35" stroke-width="1.2"`),
    sparkle(47, middleY - 21, 12),
    sparkle(83, middleY + 17, 5),
  ].join('\n');
}

const gold: Shades = ['#8a4f00', '#df9400', '#ffcf24', '#ffec75', '#fffde0'];

const heart = mirrored([
  [64, 32],
  [76, 19],
  [93, 16],
  [108, 25],
  [115, 43],
  [111, 63],
  [92, 88],
  [64, 111],
]);
const emerald = mirrored([
  [91, 18],
  [108, 35],
  [108, 91],
  [91, 108],
]);
const diamond = mirrored([
  [91, 20],
  [116, 50],
  [64, 113],
]);
const triangle = mirrored([
  [70, 14],
  [116, 95],
  [110, 106],
]);
const drop = mirrored([
  [64, 9],
  [85, 35],
  [101, 62],
  [103, 81],
  [95, 100],
  [76, 113],
]);

/** Each colour has a shape of its own, for players who cannot tell the colours apart. */
export const cuts = {
  red: { outline: heart, shades: ['#690a20', '#b8122f', '#f0314b', '#ff7d86', '#ffdfe0'] },
  yellow: { outline: around(10, [56, 31], 0, 67), shades: gold },
  green: { outline: emerald, shades: ['#0a4d1f', '#12882e', '#35c948', '#8df07a', '#e6ffd9'] },
  blue: { outline: diamond, shades: ['#0c2470', '#1648c8', '#2f7dff', '#7fc0ff', '#e3f4ff'] },
  purple: { outline: triangle, shades: ['#3c0d6e', '#7220bd', '#a846f0', '#d795ff', '#f8e6ff'] },
  orange: { outline: around(6, [52]), shades: ['#7a2a00', '#d1530a', '#ff8a1f', '#ffbd66', '#fff0d6'] },
  cyan: { outline: drop, shades: ['#04505e', '#0a97ab', '#27dbe0', '#92f7f0', '#ebfffd'] },
  white: { outline: around(32, [48]), shades: ['#54477d', '#b3a7d3', '#e6def5', '#f9f6ff', '#ffffff'] },
} satisfies Record<string, Cut>;

const pearl = `${glowing('body', '#ffffff', '#f4eefb', '#c9bde3', '#8d80b5')}${gradient('gloss', ['#fff', '#ffffff00'])}
<circle cx="64" cy="63" r="48" fill="url(#body)" stroke="#54477d" stroke-width="3.5" filter="url(#shadow)"/>
<path d="M36 92Q66 114 98 80" fill="none" stroke="#ffd9f2" stroke-width="8" stroke-linecap="round" filter="url(#blur)"/>
<ellipse cx="52" cy="38" rx="23" ry="14" transform="rotate(-28 52 38)" fill="url(#gloss)"/>${sparkle(43, 38, 12)}`;

const random = `${glowing('body', '#dfe4ee', '#a3acbf', '#6b7489')}
<rect x="22" y="21" width="84" height="84" rx="26" fill="url(#body)" stroke="#414a5e" stroke-width="3.5" filter="url(#shadow)"/>
<path d="M50 51c0-18 29-18 29-1 0 11-15 10-15 22M64 86v.5" fill="none" stroke="#fff" stroke-width="9" stroke-linecap="round"/>`;

function colorGem(): string {
  const colors = ['#ff3b57', '#ff8a1f', '#ffd92e', '#45dc54', '#27dbe0', '#2f7dff', '#a846f0', '#ff5fc4'];
  const swirls = colors.map(
    (color, index) =>
      `<path d="M64 63Q42 38 64 15A48 48 0 0 1 98.5 29.5Q66 30 64 63" fill="${color}" stroke="${color}" transform="rotate(${index * 45} 64 63)"/>`,
  );
  return `${glowing('shade', '#ffffff70', '#ffffff00', '#1a063ca0')}${gradient('gloss', ['#ffffffe0', '#ffffff00'])}
${polygon(around(24, [59, 48]), 'fill="#ffe27a" stroke="#8a4f00" stroke-width="2.5" filter="url(#shadow)"')}
${swirls.join('\n')}
<circle cx="64" cy="63" r="48" fill="url(#shade)" stroke="#2a1055" stroke-width="3"/>
<circle cx="64" cy="63" r="11" fill="#fff" filter="url(#blur)"/>
<ellipse cx="54" cy="35" rx="25" ry="14" transform="rotate(-22 54 35)" fill="url(#gloss)"/>${sparkle(64, 63, 20)}${sparkle(90, 86, 7)}`;
}

function lineOverlay(degrees: number): string {
  const arrows = 'M5 63 25 45V81ZM123 63 103 45V81Z';
  const stripes = 'M36 47H92M28 63H100M36 79H92';
  return `<g transform="rotate(${degrees} 64 63)" stroke-linecap="round" stroke-linejoin="round">
<path d="M12 63H116" stroke="#fff" stroke-width="20" opacity=".55" filter="url(#blur)"/>
<path d="${stripes}" stroke="#2a1055" stroke-opacity=".6" stroke-width="11"/><path d="${stripes}" stroke="#fff" stroke-width="6.5"/>
<path d="${arrows}" fill="#fff" stroke="#2a1055" stroke-width="3"/></g>`;
}

const bomb = `${glowing('iron', '#8a8fb0', '#33345a', '#12122b')}
<circle cx="64" cy="63" r="52" fill="none" stroke="#ffe9a0" stroke-width="8" filter="url(#blur)"/>
<circle cx="64" cy="63" r="54" fill="none" stroke="#fff" stroke-width="4" stroke-dasharray="30 12.4" stroke-linecap="round"/>
<path d="M74 50Q80 36 90 39" fill="none" stroke="#fff3d0" stroke-width="4.5" stroke-linecap="round"/>
<circle cx="63" cy="67" r="21" fill="url(#iron)" stroke="#fff" stroke-width="3.5"/>
<ellipse cx="56" cy="58" rx="7" ry="4" transform="rotate(-35 56 58)" fill="#fff" opacity=".85"/>
<circle cx="92" cy="38" r="9" fill="#ffb020" filter="url(#blur)"/>${sparkle(92, 38, 13)}`;

const trophy = `${glowing('body', gold[4], gold[2], gold[1])}
<g filter="url(#shadow)" stroke="${gold[0]}" stroke-width="4" stroke-linejoin="round" fill="url(#body)">
<path d="M34 24H10Q8 62 44 68L40 56Q23 52 22 35H34ZM94 24H118Q120 62 84 68L88 56Q105 52 106 35H94Z"/>
<path d="M31 13H97Q100 70 72 80V94Q86 96 88 104H40Q42 96 56 94V80Q28 70 31 13Z"/>
<rect x="32" y="103" width="64" height="14" rx="5" fill="#a9703a"/></g>
<path d="M43 24Q43 52 53 64" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" opacity=".8"/>${sparkle(78, 34, 11)}`;

export const gems: Record<string, string> = {
  'gem-red': cutGem(cuts.red, 60),
  'gem-yellow': cutGem(cuts.yellow, 67, 0.5),
  'gem-green': cutGem(cuts.green, 63, 0.6),
  'gem-blue': cutGem(cuts.blue, 56),
  'gem-purple': cutGem(cuts.purple, 72, 0.52),
  'gem-orange': cutGem(cuts.orange, 63),
  'gem-cyan': cutGem(cuts.cyan, 72),
  'gem-white': pearl,
  'gem-random': random,
  'color-gem': colorGem(),
  'line-row': lineOverlay(0),
  'line-column': lineOverlay(90),
  bomb,
  trophy,
};
