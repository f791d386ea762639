import { gradient, line, times } from '../svg.ts';

const spawner = `${gradient('brass', ['#fff1b8', '#f0b73a', '#b06f10'])}
<path d="M14 2H114L104 16H84L64 31 44 16H24Z" fill="url(#brass)" stroke="#5c3800" stroke-width="3" stroke-linejoin="round" filter="url(#shadow)"/>
<path d="M54 10 64 19 74 10" fill="none" stroke="#5c3800" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/>
<g fill="#5c3800"><circle cx="30" cy="9" r="2"/><circle cx="98" cy="9" r="2"/></g>`;

/** A spawner with a drop table of its own. */
const tableSpawner = `${gradient('steel', ['#f3e2ff', '#b877f5', '#6f27b8'])}
<path d="M10 2H118L107 20H86L64 35 42 20H21Z" fill="url(#steel)" stroke="#2f0a58" stroke-width="3" stroke-linejoin="round" filter="url(#shadow)"/>
<path d="M54 13 64 22 74 13" fill="none" stroke="#fff" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/>
<g stroke="#2f0a58" stroke-width="1.5"><circle cx="27" cy="11" r="4" fill="#ff5a6e"/><circle cx="39" cy="11" r="4" fill="#ffd92e"/><circle cx="89" cy="11" r="4" fill="#5cf070"/><circle cx="101" cy="11" r="4" fill="#5cb8ff"/></g>`;

const exit = `${gradient('glow', ['#5cf07000', '#5cf070b0'])}${gradient('body', ['#b9ff9a', '#21a83a'])}
<rect x="8" y="84" width="112" height="40" fill="url(#glow)"/>
<rect x="6" y="117" width="116" height="9" rx="4.5" fill="url(#body)" stroke="#0a4d1f" stroke-width="2.5"/>
<circle cx="64" cy="109" r="17" fill="url(#body)" stroke="#0a4d1f" stroke-width="3"/>
<path d="M60 98H68V107H76L64 121 52 107H60Z" fill="#fff" stroke="#0a4d1f" stroke-width="2" stroke-linejoin="round"/>`;

const portalColors = { in: ['#c4f3ff', '#2fa8ff', '#0c2470'], out: ['#ffe6b8', '#ff8a1f', '#6e2400'] };

/** Gems sink into the bottom of a cell, and drop out of the top of another. */
function portal(end: 'in' | 'out'): string {
  const [light, middle, dark] = portalColors[end];
  const y = end === 'in' ? 113 : 15;
  const glow =
    end === 'in' ? gradient('glow', [`${middle}00`, `${middle}b0`]) : gradient('glow', [`${middle}b0`, `${middle}00`]);
  return `${glow}${gradient('ring', [light, middle])}
<rect x="10" y="${end === 'in' ? y - 36 : y}" width="108" height="36" fill="url(#glow)"/>
<ellipse cx="64" cy="${y}" rx="59" ry="12" fill="url(#ring)" stroke="${dark}" stroke-width="2.5"/>
<ellipse cx="64" cy="${y}" rx="49" ry="6.5" fill="${dark}"/>
<path d="M26 ${y - 2}l5 4 5-4M92 ${y - 2}l5 4 5-4" fill="none" stroke="${light}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="43" y="${y - 13.5}" width="42" height="27" rx="12" fill="${dark}" stroke="${light}" stroke-width="2.5"/>`;
}

const arrow = (top: number, outline: string): string =>
  `<path d="M52 ${top}H76v26H94l-30 32-30-32H52Z" fill="#fff" stroke="${outline}" stroke-width="5" stroke-linejoin="round" filter="url(#shadow)"/>`;

/** A fitting lies along one edge of its cell, which is too little to know it by in the palette. */
function icon(end: 'top' | 'bottom', shape: 'bar' | 'ring', [light, middle, dark]: readonly string[]): string {
  const y = end === 'top' ? 32 : 96;
  const look = `fill="url(#body)" stroke="${dark}" stroke-width="5"`;
  const mouth =
    shape === 'ring'
      ? `<ellipse cx="64" cy="${y}" rx="58" ry="26" ${look}/><ellipse cx="64" cy="${y}" rx="41" ry="13" fill="${dark}"/>`
      : `<rect x="8" y="${y - 20}" width="112" height="40" rx="14" ${look}/>`;
  return gradient('body', [light, middle]) + mouth + arrow(end === 'top' ? 60 : 10, dark);
}

const directions = { down: 0, left: 90, up: 180, right: 270 };

/** One picture for each direction, from a drawing that points down. */
function pointing(name: string, drawing: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(directions).map(([direction, degrees]) => [
      `${name}-${direction}`,
      `<g transform="rotate(${degrees} 64 64)" stroke-linecap="round" stroke-linejoin="round">${drawing}</g>`,
    ]),
  );
}

const cornerArrows = 'M7 108 16 118 25 108M103 108 112 118 121 108';

/** The corners stay in view when a gem covers the middle of the cell. */
const fallMark = `${gradient('flow', ['#bfeaff00', '#bfeaff28'])}
<rect x="3" y="3" width="122" height="122" rx="10" fill="url(#flow)"/>
<path d="M44 38 64 56 84 38M44 68 64 86 84 68" fill="none" stroke="#dff4ff" stroke-opacity=".45" stroke-width="8"/>
<path d="${cornerArrows}" fill="none" stroke="#0c2470" stroke-opacity=".75" stroke-width="10"/><path d="${cornerArrows}" fill="none" stroke="#eaf8ff" stroke-width="5"/>`;

const fallIcon = `${gradient('body', ['#e3f4ff', '#4aa8ff'])}
<path d="M48 12H80V62H108L64 116 20 62H48Z" fill="url(#body)" stroke="#0c2470" stroke-width="6"/>`;

const rails = `<path d="M0 0H12V128H0ZM116 0H128V128H116Z" fill="#23283a"/><path d="M2 0V128M126 0V128" stroke="#f5b72c" stroke-width="4"/>
<path d="M12 0V128M116 0V128" stroke="#0d0f18" stroke-width="2.5"/>`;

/** Lies over jelly. Its arrows are in the corners, which a gem leaves in view. */
const beltMark = `<path d="${times(4, (index) => `M12 ${24 + index * 32}H116`).join('')}" stroke="#171a27" stroke-opacity=".3" stroke-width="3"/>${rails}
<path d="M2 94H32L17 124ZM96 94H126L111 124Z" fill="#ffd92e" stroke="#171a27" stroke-width="4"/>`;
const conveyor = `${gradient('rubber', ['#23283a', '#4a5270', '#4a5270', '#23283a'], { x2: 1, y2: 0 })}
<rect width="128" height="128" fill="url(#rubber)"/>
<path d="${times(8, (index) => `M14 ${8 + index * 16}H114`).join('')}" stroke="#171a27" stroke-opacity=".6" stroke-width="2.5"/>
<path d="M38 20 64 42 90 20M38 84 64 106 90 84" fill="none" stroke="#ffd04a" stroke-opacity=".85" stroke-width="10"/>
${rails}`;

const digitStrokes = [
  'M18 8C5 8 5 40 18 40S31 8 18 8Z',
  'M11 15 20 8V40',
  'M9 16C10 5 28 5 27 17 26 25 13 31 9 40H28',
  'M9 12C17 3 33 12 17 23 36 27 24 48 8 36',
  'M23 40V8L7 31H30',
  'M27 8H12L10 23C32 14 34 50 9 37',
  'M25 9C5 6 4 40 18 40 32 40 31 14 9 26',
  'M8 8H28L15 40',
  'M18 23C4 18 10 8 18 8S32 18 18 23C2 28 8 40 18 40S34 28 18 23Z',
  'M11 39C31 42 32 8 18 8 4 8 5 34 27 22',
];

export const digits = digitStrokes.map((stroke) => line(stroke, '#fff', 6.5));

export const fittings: Record<string, string> = {
  spawner,
  'spawner-table': tableSpawner,
  ...pointing('fall', fallMark),
  ...pointing('icon-fall', fallIcon),
  ...pointing('conveyor', conveyor),
  ...pointing('rails', beltMark),
  'icon-spawner-table': icon('top', 'bar', ['#f3e2ff', '#9a48e6', '#2f0a58']),
  exit,
  'portal-in': portal('in'),
  'portal-out': portal('out'),
  'icon-spawner': icon('top', 'bar', ['#fff1b8', '#e09a20', '#5c3800']),
  'icon-exit': icon('bottom', 'bar', ['#b9ff9a', '#21a83a', '#0a4d1f']),
  'icon-portal-in': icon('bottom', 'ring', portalColors.in),
  'icon-portal-out': icon('top', 'ring', portalColors.out),
};
