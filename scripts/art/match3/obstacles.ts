import { gradient } from '../svg.ts';
import { glowing, sparkle } from './shapes.ts';

function jelly(layers: number): string {
  const body = layers > 1 ? gradient('body', ['#ff74c3f2', '#d81f8af2']) : gradient('body', ['#ffa8dca0', '#ff6fbf98']);
  const innerRim =
    '<rect x="15" y="15" width="98" height="98" rx="14" fill="none" stroke="#ffe3f4" stroke-opacity=".85" stroke-width="3.5"/>';
  return `${body}${gradient('rim', ['#fff0f9', layers > 1 ? '#9c0f60' : '#e560ab'])}
<rect x="4" y="4" width="120" height="120" rx="22" fill="url(#body)" stroke="url(#rim)" stroke-width="4"/>${layers > 1 ? innerRim : ''}
<path d="M12 36V28Q12 12 28 12H46" fill="none" stroke="#fff" stroke-opacity=".85" stroke-width="5" stroke-linecap="round"/>
<g fill="#fff" opacity=".5"><circle cx="108" cy="106" r="5"/><circle cx="97" cy="114" r="2.5"/><circle cx="19" cy="108" r="3"/></g>`;
}

/** One brace for each hit after the first, and iron corners on the strongest. */
function crate(hits: number): string {
  const [light, middle, dark] = [
    ['#f7cf8c', '#e0a457', '#b4742f'],
    ['#e5ad66', '#c4823a', '#8f531d'],
    ['#c58a50', '#9d5f2b', '#683713'],
  ][hits - 1];
  const planks = [0, 1, 2, 3].map(
    (row) =>
      `<rect x="18" y="${18 + row * 22.5}" width="92" height="21" fill="url(#plank)"/><path d="M${26 + ((row * 23) % 40)} ${28 + row * 22.5}q14-4 30 1" fill="none" stroke="${dark}" stroke-width="1.4" opacity=".7"/>`,
  );
  const braces = [-45, 45]
    .slice(0, hits - 1)
    .map(
      (degrees) =>
        `<rect x="4" y="53" width="120" height="20" transform="rotate(${degrees} 64 63)" fill="url(#wood)" stroke="#4a260b" stroke-width="2.5"/>`,
    );
  const corner =
    hits > 2
      ? '<path d="M7 40V15Q7 6 16 6H41V23H24V40Z" fill="url(#iron)" stroke="#272c3b" stroke-width="2.5" stroke-linejoin="round"/>'
      : '';
  const corners = [0, 90, 180, 270].map(
    (degrees) =>
      `<g transform="rotate(${degrees} 64 63)">${corner}<circle cx="16" cy="15" r="3.2" fill="#4a3a33"/><circle cx="15.4" cy="14.4" r="1.3" fill="#fff" opacity=".7"/></g>`,
  );
  return `${gradient('wood', [light, middle])}${gradient('plank', [middle, dark])}${gradient('iron', ['#eef2f9', '#8590a6'])}
<rect x="7" y="6" width="114" height="114" rx="9" fill="#4a260b" filter="url(#shadow)"/>
${[...planks, ...braces].join('\n')}
<path d="M16 6H112Q121 6 121 15V111Q121 120 112 120H16Q7 120 7 111V15Q7 6 16 6ZM24 23V103H104V23Z" fill="url(#wood)" fill-rule="evenodd" stroke="#4a260b" stroke-width="2.5"/>
<path d="M15 10H113M25 106.5H103" stroke="#fff" stroke-opacity=".5" stroke-width="2" stroke-linecap="round"/>
${corners.join('\n')}`;
}

function chain(degrees: number): string {
  const rings = [-6, 22, 78, 106].map((x) => `M${x + 7} 56h14a7 7 0 0 1 0 14h-14a7 7 0 0 1 0-14Z`).join('');
  const links = `${rings}M16 63h12M44 63h40M100 63h12`;
  return `<g transform="rotate(${degrees} 64 63)" fill="none" stroke-linecap="round"><path d="${links}" stroke="#232838" stroke-width="7.5"/><path d="${links}" stroke="#d5dcea" stroke-width="3.6"/></g>`;
}

const lock = `${gradient('brass', ['#ffeea0', '#f5b72c', '#c07a0c'])}
<g filter="url(#shadow)">${chain(45)}${chain(-45)}
<path d="M55 61V54a9 9 0 0 1 18 0V61" fill="none" stroke="#232838" stroke-width="8"/><path d="M55 61V54a9 9 0 0 1 18 0V61" fill="none" stroke="#e6ebf5" stroke-width="4"/>
<rect x="48" y="58" width="32" height="25" rx="6" fill="url(#brass)" stroke="#5c3800" stroke-width="2.5"/></g>
<circle cx="64" cy="68" r="3.6" fill="#4a2c00"/><path d="M64 68v8" stroke="#4a2c00" stroke-width="3" stroke-linecap="round"/>`;

const stone = `${glowing('face', '#c3c9d4', '#949cac', '#737b8d')}
<path d="M20 6H100L122 24V104L106 121H22L6 106V22Z" fill="#4e5566" stroke="#282c38" stroke-width="3.5" stroke-linejoin="round" filter="url(#shadow)"/>
<path d="M21 8H99L94 21H29Z" fill="#e0e4ec"/><path d="M8 23 21 8 29 21 20 31Z" fill="#d0d5df"/><path d="M8 23 20 31 21 95 8 105Z" fill="#a4abba"/>
<path d="M99 8 120 25 107 33 94 21Z" fill="#a9b0be"/><path d="M120 25V103L107 94V33Z" fill="#656d7f"/><path d="M8 105 21 95 31 104 23 119Z" fill="#717989"/>
<path d="M29 21H94L107 33V94L97 104H31L21 95 20 31Z" fill="url(#face)"/>
<g fill="none" stroke-linecap="round" stroke-linejoin="round"><path d="M79 23 72 41 81 52 76 63M72 41 61 45M23 78 39 75 48 86" stroke="#dfe3ea" stroke-width="2" transform="translate(1.5 1.5)"/><path d="M79 22 72 41 81 52 76 63M72 41 61 45M22 78 39 75 48 86" stroke="#4e5566" stroke-width="2.6"/></g>
<g fill="#5d6577" opacity=".55"><circle cx="88" cy="84" r="4"/><circle cx="77" cy="92" r="2.2"/><circle cx="39" cy="43" r="3"/></g>`;

const spreader = `${glowing('goo', '#8d5bb5', '#4b2272', '#210b3a')}
<path d="M26 9Q42 3 56 9T88 7Q118 4 119 32Q114 48 120 64T119 96Q122 122 96 119Q82 113 66 120T34 119Q5 122 8 94Q13 80 7 62T9 30Q9 13 26 9Z" fill="url(#goo)" stroke="#15052a" stroke-width="3.5" filter="url(#shadow)"/>
<path d="M18 36Q16 17 36 16" fill="none" stroke="#e6c8ff" stroke-opacity=".8" stroke-width="5" stroke-linecap="round"/>
<g fill="#7fe04a" stroke="#2c6b12" stroke-width="1.5"><circle cx="99" cy="26" r="7"/><circle cx="83" cy="20" r="3.5"/><circle cx="25" cy="99" r="6"/><circle cx="103" cy="100" r="4.5"/></g>
<g fill="#fff" opacity=".8"><circle cx="97" cy="23.5" r="2"/><circle cx="23" cy="97" r="1.8"/></g>
<path d="M30 45 58 55Q57 73 43 72 28 69 30 45ZM98 45 70 55Q71 73 85 72 100 69 98 45Z" fill="#f3ffd6" stroke="#15052a" stroke-width="2.5" stroke-linejoin="round"/>
<g fill="#15052a"><circle cx="47" cy="61" r="5.5"/><circle cx="81" cy="61" r="5.5"/><path d="M44 85Q64 94 84 85 79 103 64 103T44 85Z"/></g>
<path d="M51 88 55 96 59 89.5ZM77 88 73 96 69 89.5Z" fill="#fff"/>`;

const ingredient = `${glowing('nut', '#ffdf9e', '#e39a3c', '#9c5213')}${gradient('cap', ['#a9703a', '#5f3413'])}${gradient('leaf', ['#a5ec62', '#2f9a2f'])}
<g filter="url(#shadow)" transform="rotate(-12 64 64)" stroke-linejoin="round" stroke-linecap="round">
<path d="M68 24Q80 2 108 15 94 38 68 24Z" fill="url(#leaf)" stroke="#175417" stroke-width="2.5"/>
<path d="M64 30Q62 18 68 11" fill="none" stroke="#3d1f08" stroke-width="8"/>
<path d="M29 58Q26 98 58 110L64 117 70 110Q102 98 99 58Z" fill="url(#nut)" stroke="#57290a" stroke-width="3.5"/>
<path d="M21 56Q22 25 64 25T107 56Q107 66 96 65 64 58 32 65 21 66 21 56Z" fill="url(#cap)" stroke="#3d1f08" stroke-width="3.5"/>
<path d="M35 42q6 7 12 0q6 6 12-1q6 7 12 0q6 7 12 1q5 6 10 1M29 54q6 6 12-1q6 6 12-1q6 6 12 0q6 6 12 0q6 7 12 1q5 6 10 1" fill="none" stroke="#dba566" stroke-width="2.2"/>
<path d="M40 73Q41 90 52 98" fill="none" stroke="#fff" stroke-opacity=".75" stroke-width="5"/></g>${sparkle(94, 92, 8)}`;

export const obstacles: Record<string, string> = {
  'jelly-1': jelly(1),
  'jelly-2': jelly(2),
  'crate-1': crate(1),
  'crate-2': crate(2),
  'crate-3': crate(3),
  lock,
  stone,
  spreader,
  ingredient,
};
