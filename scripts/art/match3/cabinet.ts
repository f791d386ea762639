import { at, gradient } from '../svg.ts';
import { glowing, sparkle } from './shapes.ts';

const OUTLINE = '#3a1708';

const plate = `<circle cy="-30" r="29" fill="url(#china)" stroke="#27407f" stroke-width="3"/>
<circle cy="-30" r="22" fill="none" stroke="#3f7fe8" stroke-width="4" stroke-dasharray="1 7.1" stroke-linecap="round"/>
<circle cy="-30" r="14" fill="#e3f0ff" stroke="#7fb0f5" stroke-width="2"/><circle cy="-30" r="5" fill="#f5b72c"/>`;

/** Covers the left half. The right door is its mirror image. */
const door = `<path d="M28 44H127V220H28ZM43 59V205H112V59Z" fill="url(#door)" fill-rule="evenodd" stroke="${OUTLINE}" stroke-width="3.5" stroke-linejoin="round"/>
<rect x="44" y="60" width="67" height="144" fill="url(#glass)"/><path d="M44 128 111 66V90L44 152ZM44 162 111 100V107L44 169Z" fill="#fff" opacity=".4"/>
<path d="M43 132H112" stroke="${OUTLINE}" stroke-width="9"/><path d="M42 132H113" stroke="#d98f4c" stroke-width="4.5"/>
<g fill="url(#brass)" stroke="#5c3800" stroke-width="2"><rect x="23" y="68" width="11" height="22" rx="3"/><rect x="23" y="174" width="11" height="22" rx="3"/><circle cx="118" cy="132" r="7"/></g>`;

/** Two cells each way. The first hit opens the doors, and each later one takes plates. */
function cabinet(hits: number): string {
  const places = [
    [64, 212],
    [192, 212],
    [128, 126],
    [128, 212],
    [64, 126],
    [192, 126],
  ].slice(0, 2 * hits);
  const doors = `${door}<g transform="translate(256 0) scale(-1 1)">${door}</g>${sparkle(66, 84, 13)}`;
  const openDoor = `<path d="M28 44 7 54V228L28 220Z" fill="url(#door)" stroke="${OUTLINE}" stroke-width="3.5" stroke-linejoin="round"/><path d="M22 62 13 66V212L22 208Z" fill="#bfeaff"/>`;
  return `${gradient('wood', ['#c9773a', '#8a4119'])}${gradient('door', ['#eaa862', '#b5652b'])}${gradient('inside', ['#2c1206', '#63300f'])}
${gradient('glass', ['#dff6ff90', '#7cc8f070'])}${gradient('brass', ['#fff1b8', '#e09a20'])}${glowing('china', '#ffffff', '#f1f5ff', '#b9c8ea')}
<rect x="12" y="22" width="232" height="231" rx="14" fill="#120a24" opacity=".3"/>
<g stroke="${OUTLINE}" stroke-width="4" stroke-linejoin="round">
<rect x="15" y="26" width="226" height="208" fill="url(#wood)"/><rect x="28" y="44" width="200" height="176" fill="url(#inside)"/>
<path d="M8 22Q8 16 16 16H84Q128-6 172 16H240Q248 16 248 22V30Q248 36 240 36H16Q8 36 8 30Z" fill="url(#door)"/>
<path d="M8 234Q8 226 16 226H240Q248 226 248 234V248H212L204 241H52L44 248H8Z" fill="url(#door)"/></g>
<path d="M18 22H86Q128 1 170 22H238" fill="none" stroke="#fff" stroke-opacity=".5" stroke-width="2.5" stroke-linecap="round"/>
<circle cx="128" cy="23" r="6" fill="url(#brass)" stroke="#5c3800" stroke-width="2"/>
${places.map(([x, y]) => at(x, y, plate)).join('')}
<g fill="url(#door)" stroke="${OUTLINE}" stroke-width="3"><rect x="28" y="124" width="200" height="12"/><rect x="28" y="210" width="200" height="11"/></g>
${hits > 3 ? doors : `${openDoor}<g transform="translate(256 0) scale(-1 1)">${openDoor}</g>`}`;
}

export const cabinets: Record<string, string> = Object.fromEntries(
  [1, 2, 3, 4].map((hits) => [`cabinet-${hits}`, cabinet(hits)]),
);
