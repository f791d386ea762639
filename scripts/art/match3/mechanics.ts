import { gradient, times } from '../svg.ts';
import { cuts, type Cut } from './gems.ts';
import { glowing, polygon, sparkle } from './shapes.ts';

const blade = (degrees: number): string =>
  `<g transform="rotate(${degrees} 64 63)"><path d="M64 63C38 50 36 14 62 7 88 6 92 42 64 63Z" fill="url(#blade)" stroke="#2a1055" stroke-width="3" stroke-linejoin="round"/><path d="M47.5 24Q63 15 80.5 22L81 33Q63 26 46.5 35Z" fill="#ff5a3c"/></g>`;

/** A propeller. It can stand alone, and a gem under it shows between the blades. */
const flyer = `${gradient('blade', ['#ffffff', '#d9def5'])}${glowing('hub', '#fffde0', '#ffcf24', '#c07a0c')}
<circle cx="64" cy="63" r="55" fill="none" stroke="#fff" stroke-opacity=".8" stroke-width="3.5" stroke-dasharray="52 63.2" stroke-dashoffset="-98" stroke-linecap="round"/>
<g filter="url(#shadow)">${[15, 135, 255].map(blade).join('')}</g>
<circle cx="64" cy="63" r="12" fill="url(#hub)" stroke="#5c3800" stroke-width="3"/><circle cx="60.5" cy="59" r="3" fill="#fff"/>`;

/** Thicker ice is whiter at the rim, and the last layer is cracked. The middle stays clear for the gem. */
function ice(layers: number): string {
  const rim = [8, 13, 18][layers - 1];
  const [near, far] = [4 + rim, 124 - rim];
  const cracks = [
    'M88 5 80 27 91 40 84 55M80 27 66 31M5 84 27 79 38 92 54 89M38 92 35 110M123 92 104 88 98 74',
    'M92 5 85 24 94 36M5 88 22 84 31 94',
    '',
  ][layers - 1];
  const icicles = 'M22 22 28 44 35 22ZM38 22 42 35 47 22ZM82 22 87 38 92 22ZM94 22 100 48 106 22Z';
  return `${gradient('pane', [`#e6faff${['30', '40', '50'][layers - 1]}`, `#6cc8f5${['28', '38', '48'][layers - 1]}`])}
<clipPath id="block"><rect x="4" y="4" width="120" height="120" rx="14"/></clipPath>
<g clip-path="url(#block)"><rect width="128" height="128" fill="url(#pane)"/>
<path d="M4 4H124L${far} ${near}H${near}Z" fill="#fff" opacity=".88"/><path d="M4 4 ${near} ${near}V${far}L4 124Z" fill="#d5f4ff" opacity=".85"/>
<path d="M124 4V124L${far} ${far}V${near}Z" fill="#8ad6fa" opacity=".85"/><path d="M4 124 ${near} ${far}H${far}L124 124Z" fill="#56b2ec" opacity=".88"/>
<path d="M0 66 66 0H86L0 86ZM0 96 96 0H102L0 102Z" fill="#fff" opacity=".25"/></g>
${layers > 2 ? `<path d="${icicles}" fill="#f2fcff" opacity=".92"/>` : ''}
<g fill="none" stroke-linecap="round" stroke-linejoin="round"><path d="${cracks}" stroke="#1f6fae" stroke-opacity=".7" stroke-width="4.5"/><path d="${cracks}" stroke="#fff" stroke-width="2.2"/></g>
<rect x="4" y="4" width="120" height="120" rx="14" fill="none" stroke="#2378b8" stroke-width="3"/>${sparkle(104, 104, 6 + 3 * layers)}`;
}

const envelope = `<rect x="14" y="29" width="100" height="70" rx="8" fill="url(#paper)" stroke="#6b4a1c" stroke-width="3.5"/>
<path d="M17 95 51 63M111 95 77 63" stroke="#c9a565" stroke-width="3" stroke-linecap="round"/>
<path d="M17 32H111L69 71Q64 75 59 71Z" fill="#fffdf5" stroke="#a9813f" stroke-width="3" stroke-linejoin="round"/>
<circle cx="64" cy="70" r="12" fill="url(#wax)" stroke="#690a20" stroke-width="2.5"/><circle cx="64" cy="70" r="6" fill="none" stroke="#ffc4c8" stroke-width="2"/>`;
const envelopePaints = gradient('paper', ['#fff8e3', '#f0d9a2']) + glowing('wax', '#ff7d86', '#e0223f', '#9c0f28');

const letter = `${envelopePaints}<g filter="url(#shadow)"><g transform="rotate(-10 64 64)">${envelope}</g></g>${sparkle(106, 28, 10)}`;

const mailbox = `${envelopePaints}${glowing('paint', '#7fc0ff', '#2f6fe8', '#14389c')}${gradient('brass', ['#fff1b8', '#f0b73a', '#b06f10'])}
<g filter="url(#shadow)" stroke="#0c1c5a" stroke-width="3.5" stroke-linejoin="round">
<path d="M14 110V50Q14 7 64 7T114 50V110Z" fill="url(#paint)"/><rect x="7" y="105" width="114" height="15" rx="6" fill="#1d3f9e"/></g>
<path d="M24 44Q26 20 50 16" fill="none" stroke="#fff" stroke-opacity=".75" stroke-width="5" stroke-linecap="round"/>
<rect x="25" y="50" width="78" height="22" rx="9" fill="url(#brass)" stroke="#5c3800" stroke-width="3"/><rect x="32" y="57" width="64" height="9" rx="4.5" fill="#1b1030"/>
<clipPath id="slot"><rect width="128" height="64"/></clipPath>
<g clip-path="url(#slot)"><g transform="translate(66 51) rotate(8) scale(.52) translate(-64 -64)">${envelope}</g></g>
<rect x="36" y="80" width="56" height="18" rx="5" fill="#16318a" stroke="#8fc4ff" stroke-opacity=".7" stroke-width="2"/>
<path d="M47 86H81M53 92H75" stroke="#ffe27a" stroke-width="3" stroke-linecap="round"/>
<g fill="#ffe27a"><circle cx="17" cy="112.5" r="2.5"/><circle cx="111" cy="112.5" r="2.5"/></g>`;

const emblem = (outline: Cut['outline'], scale: number, attributes: string): string =>
  `<g transform="translate(64 63) scale(${scale}) translate(-64 -63)">${polygon(outline, attributes)}</g>`;

/** A painted chest, stamped with the shape of the gem that opens it. */
function colorBox([outline, dark, middle, light, lightest]: Cut['shades'], stamp: string): string {
  const rivets = [0, 90, 180, 270].map(
    (degrees) =>
      `<g transform="rotate(${degrees} 64 63)"><path d="M7 34V18Q7 6 19 6H35Q33 32 7 34Z" fill="#ffe08a" stroke="#6b4200" stroke-width="2.5" stroke-linejoin="round"/><circle cx="18" cy="17" r="3.2" fill="#a8700f"/></g>`,
  );
  return `${gradient('frame', [light, middle, dark])}${gradient('panel', [outline, dark, dark])}${gradient('stamp', [lightest, light])}
<rect x="7" y="6" width="114" height="114" rx="12" fill="url(#frame)" stroke="${outline}" stroke-width="3.5" filter="url(#shadow)"/>
<path d="M38 11H90" stroke="#fff" stroke-opacity=".7" stroke-width="3" stroke-linecap="round"/>
<rect x="24" y="23" width="80" height="80" rx="13" fill="url(#panel)" stroke="${lightest}" stroke-opacity=".6" stroke-width="2"/>
${rivets.join('')}${stamp}`;
}

const boxes = Object.entries(cuts).map(([color, { outline, shades }]): [string, string] => [
  `box-${color}`,
  colorBox(shades, emblem(outline, 0.54, `fill="url(#stamp)" stroke="${shades[0]}" stroke-width="6"`)),
]);

const randomBox = colorBox(
  ['#343b4d', '#6b7489', '#a3acbf', '#d3d9e6', '#ffffff'],
  '<path d="M50 51c0-18 29-18 29-1 0 11-15 10-15 22M64 86v.5" fill="none" stroke="#fff" stroke-width="9" stroke-linecap="round"/>',
);

/** The plate that a number is written on. */
const badge = `${gradient('plate', ['#3b3560', '#15112b'])}
<rect x="71.5" y="85.5" width="51" height="37" rx="15" fill="url(#plate)" stroke="#fff" stroke-width="3" filter="url(#shadow)"/>`;

/** An alarm clock's case, open in the middle so that the gem's colour shows. */
const timer = `${gradient('iron', ['#ffffff', '#c9cfe6', '#7c84a8'])}${glowing('bell', '#fffde0', '#ffc22e', '#b06f10')}
<g filter="url(#shadow)">
${[-42, 42].map((degrees) => `<path transform="rotate(${degrees} 64 66)" d="M46 13Q48-3 64-3T82 13Z" fill="url(#bell)" stroke="#5c3800" stroke-width="3" stroke-linejoin="round"/>`).join('')}
<circle cx="64" cy="66" r="49" fill="none" stroke="#0d0c20" stroke-width="15"/><circle cx="64" cy="66" r="49" fill="none" stroke="url(#iron)" stroke-width="10"/></g>
${times(12, (hour) => `<path transform="rotate(${hour * 30} 64 66)" d="M64 15V19" stroke="${hour % 3 ? '#2b2c4e' : '#e0223f'}" stroke-width="${hour % 3 ? 2.5 : 4.5}" stroke-linecap="round"/>`).join('')}
<circle cx="64" cy="9" r="8" fill="#ffb020" filter="url(#blur)"/>${sparkle(64, 9, 9)}`;

/** An upright bar through the middle of the picture, which is centred on the side between two cells. */
function wall([outline, dark, light]: readonly string[], details: string): string {
  return `${gradient('bar', [light, dark], { x2: 1, y2: 0 })}
<rect x="54" y="3" width="20" height="121" rx="7" fill="url(#bar)" stroke="${outline}" stroke-width="3" filter="url(#shadow)"/>
<path d="M59 12V115" stroke="#fff" stroke-opacity=".55" stroke-width="2" stroke-linecap="round"/>${details}`;
}

const band = (y: number): string =>
  `<rect x="51" y="${y}" width="26" height="13" rx="3.5" fill="#d5dcea" stroke="#272c3b" stroke-width="2.5"/><circle cx="64" cy="${y + 6.5}" r="2.3" fill="#4e5566"/>`;

const walls = {
  wall: wall(
    ['#282c38', '#656d7f', '#dfe3ea'],
    '<path d="M55 33H73M55 63H73M55 93H73" stroke="#3b4150" stroke-width="2.5"/>',
  ),
  'wall-1': wall(
    ['#4a260b', '#b4742f', '#f7cf8c'],
    '<path d="M73 44 64 54 68 64 61 76" fill="none" stroke="#4a260b" stroke-width="2.5" stroke-linejoin="round"/><g fill="#4a3a33"><circle cx="65" cy="14" r="2.6"/><circle cx="65" cy="113" r="2.6"/></g>',
  ),
  'wall-2': wall(['#4a260b', '#8f531d', '#e5ad66'], [14, 57, 100].map(band).join('')),
};

export const mechanics: Record<string, string> = {
  flyer,
  'ice-1': ice(1),
  'ice-2': ice(2),
  'ice-3': ice(3),
  mailbox,
  letter,
  ...Object.fromEntries(boxes),
  'box-random': randomBox,
  timer,
  badge,
  ...walls,
};

export const PIP = 32;

/** A small mark for each colour that a piece still waits for. */
export const pips: Record<string, string> = Object.fromEntries(
  Object.entries(cuts).map(([color, { outline, shades }]) => [
    `pip-${color}`,
    `<circle cx="16" cy="16" r="14.5" fill="#15112b" stroke="#fff" stroke-width="2"/><g transform="translate(-48 -47)">${emblem(outline, 0.2, `fill="${shades[2]}"`)}</g>`,
  ]),
);
