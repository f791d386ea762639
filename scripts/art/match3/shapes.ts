import { round, tag } from '../svg.ts';

export type Vertex = readonly [x: number, y: number];

/** A soft shadow and a blur, for any picture's parts to use. */
export const filters = `<filter id="shadow" filterUnits="userSpaceOnUse" x="0" y="0" width="128" height="128"><feDropShadow dy="3" dx="0" stdDeviation="2.2" flood-color="#120a24" flood-opacity=".5"/></filter>
<filter id="blur" filterUnits="userSpaceOnUse" x="0" y="0" width="128" height="128"><feGaussianBlur stdDeviation="3.5"/></filter>`;

/** Lit from the top left, as everything on the board is. */
export function glowing(id: string, ...colors: string[]): string {
  const stops = colors.map((stopColor, index) => tag('stop', { offset: index / (colors.length - 1), stopColor }));
  return tag('radialGradient', { id, cx: 0.36, cy: 0.28, r: 0.85 }, ...stops);
}

export function polygon(vertices: readonly Vertex[], attributes: string): string {
  return `<polygon points="${vertices.map(([x, y]) => `${round(x)},${round(y)}`).join(' ')}" stroke-linejoin="round" ${attributes}/>`;
}

/** Vertices around the cell's middle, clockwise from `turn` of a circle past the top, taking the radii in turn. */
export function around(corners: number, radii: readonly number[], turn = 0, middleY = 63): Vertex[] {
  return Array.from({ length: corners }, (_, index) => {
    const angle = (index / corners + turn) * 2 * Math.PI;
    const radius = radii[index % radii.length];
    return [64 + radius * Math.sin(angle), middleY - radius * Math.cos(angle)];
  });
}

export function sparkle(x: number, y: number, size: number): string {
  return `<path transform="translate(${x} ${y}) scale(${size})" d="M0-1Q.12-.12 1 0Q.12.12 0 1Q-.12.12-1 0Q-.12-.12 0-1" fill="#fff"/>`;
}
