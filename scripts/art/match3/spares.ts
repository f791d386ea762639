import { gradient } from '../svg.ts';
import { around, glowing, polygon, sparkle } from './shapes.ts';

const token = `${glowing('rim', '#d9fff4', '#3fd0b0', '#0f7f78')}${gradient('face', ['#0f8f86', '#45dcb8'])}
${polygon(around(8, [54], 1 / 16), 'fill="url(#rim)" stroke="#06423f" stroke-width="4" filter="url(#shadow)"')}
<circle cx="64" cy="63" r="35" fill="url(#face)" stroke="#e6fff8" stroke-opacity=".8" stroke-width="2.5"/>
<path d="M24 46 43 23" stroke="#fff" stroke-opacity=".8" stroke-width="4" stroke-linecap="round"/>${sparkle(64, 63, 26)}`;

/** One stud for each hit left. It has no cracks, as any of these stages may be a piece's first. */
function block(hits: number): string {
  const studs = Array.from({ length: hits }, (_, index) => 64 + (index - (hits - 1) / 2) * 25).map(
    (x) => `<circle cx="${x}" cy="63" r="9" fill="url(#stud)" stroke="#06423f" stroke-width="2.5"/>`,
  );
  return `${gradient('side', ['#b8f7e6', '#2fb39f', '#0d6b68'])}${glowing('face', '#7fe8cf', '#35bfa8', '#1a948b')}${glowing('stud', '#fff', '#ffe27a', '#e09a20')}
<rect x="7" y="6" width="114" height="114" rx="18" fill="url(#side)" stroke="#06423f" stroke-width="3.5" filter="url(#shadow)"/>
<rect x="19" y="17" width="90" height="88" rx="11" fill="url(#face)" stroke="#e6fff8" stroke-opacity=".6" stroke-width="2"/>
${studs.join('')}`;
}

const pad = `${gradient('turf', ['#a5e85a', '#4aa832'])}
<rect x="4" y="4" width="120" height="120" rx="16" fill="url(#turf)" stroke="#276b1a" stroke-width="3.5"/>
<path d="M12 34V27Q12 12 27 12H44" fill="none" stroke="#f0ffd0" stroke-opacity=".85" stroke-width="4" stroke-linecap="round"/>
<path d="M14 112l-2-10M20 113V99M26 112l3-10M100 28l-3-10M106 29V14M112 28l3-10M58 72l-3-10M64 73V58M70 72l3-10" stroke="#2f8420" stroke-width="3.5" stroke-linecap="round"/>
<g fill="#fff"><circle cx="108" cy="102" r="4"/><circle cx="102" cy="108" r="4"/><circle cx="114" cy="108" r="4"/><circle cx="108" cy="114" r="4"/></g><circle cx="108" cy="108" r="3.2" fill="#ffcf24"/>`;

const bubble = `<radialGradient id="film"><stop offset=".6" stop-color="#cfefff" stop-opacity=".12"/><stop offset="1" stop-color="#cfefff" stop-opacity=".7"/></radialGradient>
<circle cx="64" cy="64" r="60" fill="url(#film)" stroke="#f2fbff" stroke-width="2.5"/>
<g fill="none" stroke-linecap="round"><path d="M18 52Q24 24 52 17" stroke="#fff" stroke-width="7"/><path d="M112 76Q106 104 78 112" stroke="#ffb8ec" stroke-width="5"/></g><circle cx="64" cy="15" r="3.5" fill="#fff"/>`;

const balloon = `${glowing('rubber', '#ffe0f1', '#ff5fb0', '#b8146c')}
<path d="M64 104Q54 112 64 116T62 125" fill="none" stroke="#f1ecf7" stroke-width="3" stroke-linecap="round"/>
<path d="M64 6C92 6 106 27 106 48 106 72 84 92 68 96L73 106H55L60 96C44 92 22 72 22 48 22 27 36 6 64 6Z" fill="url(#rubber)" stroke="#6e0a42" stroke-width="3.5" stroke-linejoin="round" filter="url(#shadow)"/>
<path d="M35 44Q36 24 54 19" fill="none" stroke="#fff" stroke-opacity=".85" stroke-width="6" stroke-linecap="round"/>`;

function egg(hits: number): string {
  const crack =
    '<path d="M23 66 40 58 50 72 64 54 77 71 89 57 105 66M64 54 60 41" fill="none" stroke="#5f3d17" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>';
  return `${glowing('shell', '#ffffff', '#fff0cf', '#d9ad6a')}
<path d="M64 8C90 8 106 50 106 76 106 102 88 118 64 118S22 102 22 76C22 50 38 8 64 8Z" fill="url(#shell)" stroke="#5f3d17" stroke-width="3.5" filter="url(#shadow)"/>
<g fill="#4fc4b0"><circle cx="80" cy="38" r="7"/><circle cx="44" cy="90" r="9"/><circle cx="84" cy="92" r="6"/><circle cx="66" cy="106" r="3.5"/></g>
<path d="M39 48Q44 28 55 21" fill="none" stroke="#fff" stroke-width="5" stroke-linecap="round"/>${hits > 1 ? '' : crack}`;
}

const gold = glowing('gold', '#fffde0', '#ffcf24', '#d18600');

const key = `${gold}<g filter="url(#shadow)"><path transform="rotate(45 64 64)" d="M55 54A28 28 0 1 1 73 54V90H90V101H73V108H94V120H73Q73 128 64 128T55 120ZM64 16A11 11 0 1 0 64.1 16Z" fill="url(#gold)" fill-rule="evenodd" stroke="#6b3d00" stroke-width="3.5" stroke-linejoin="round"/></g>${sparkle(76, 22, 11)}`;

const coin = `${gold}${gradient('face', ['#e09a10', '#ffdf5a'])}
<circle cx="64" cy="63" r="49" fill="url(#gold)" stroke="#6b3d00" stroke-width="3.5" filter="url(#shadow)"/><circle cx="64" cy="63" r="36" fill="url(#face)" stroke="#a86500" stroke-width="2.5"/>
<path d="M43 78 39 50 54 61 64 42 74 61 89 50 85 78Z" fill="#fff6c2" stroke="#a86500" stroke-width="2.5" stroke-linejoin="round"/>${sparkle(34, 32, 12)}`;

const comb = (x: number, y: number): string =>
  `<g transform="translate(${x - 64} ${y - 63})">${polygon(around(6, [19]), 'fill="url(#cell)" stroke="#ffe9a0" stroke-width="3"')}</g>`;
const honey = `${glowing('wax', '#ffe98a', '#f7ae1c', '#c76f05')}${gradient('cell', ['#b35a00', '#ffb52e'])}
<rect x="7" y="6" width="114" height="114" rx="28" fill="url(#wax)" stroke="#6b3600" stroke-width="3.5" filter="url(#shadow)"/>
${[comb(64, 63), comb(31, 63), comb(97, 63), comb(47.5, 34.5), comb(80.5, 34.5), comb(47.5, 91.5), comb(80.5, 91.5)].join('')}
<path d="M15 36Q16 17 34 14" fill="none" stroke="#fff" stroke-opacity=".85" stroke-width="4.5" stroke-linecap="round"/>`;

const spark = `${gradient('bolt', ['#ffffff', '#ffe27a'])}
<circle cx="64" cy="63" r="52" fill="none" stroke="#9fe4ff" stroke-width="8" filter="url(#blur)"/>
<circle cx="64" cy="63" r="54" fill="none" stroke="#fff" stroke-width="4" stroke-dasharray="2 12.1" stroke-linecap="round"/>
<path d="M73 24 42 69H60L54 102 87 54H68Z" fill="url(#bolt)" stroke="#2a1055" stroke-width="3.5" stroke-linejoin="round" filter="url(#shadow)"/>`;

/** Pictures that no built-in piece uses, for the pieces that designers invent. */
export const spares: Record<string, string> = {
  token,
  'block-1': block(1),
  'block-2': block(2),
  'block-3': block(3),
  pad,
  bubble,
  balloon,
  'egg-1': egg(1),
  'egg-2': egg(2),
  key,
  coin,
  honey,
  spark,
};
