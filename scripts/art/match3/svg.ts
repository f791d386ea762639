export type Vertex = readonly [x: number, y: number];

/** One cell's picture, with a soft shadow and a blur for its parts to use. */
export function picture(body: string, width = 128, height = 128): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<filter id="shadow" filterUnits="userSpaceOnUse" x="0" y="0" width="128" height="128"><feDropShadow dy="3" dx="0" stdDeviation="2.2" flood-color="#120a24" flood-opacity=".5"/></filter>
<filter id="blur" filterUnits="userSpaceOnUse" x="0" y="0" width="128" height="128"><feGaussianBlur stdDeviation="3.5"/></filter>
${body}
</svg>
`;
}

function stops(colors: readonly string[]): string {
  return colors
    .map((color, index) => `<stop offset="${round(index / (colors.length - 1))}" stop-color="${color}"/>`)
    .join('');
}

export function downward(id: string, ...colors: string[]): string {
  return `<linearGradient id="${id}" x2="0" y2="1">${stops(colors)}</linearGradient>`;
}

/** Lit from the top left, as everything on the board is. */
export function glowing(id: string, ...colors: string[]): string {
  return `<radialGradient id="${id}" cx=".36" cy=".28" r=".85">${stops(colors)}</radialGradient>`;
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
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

/** The colour at `share` of the way along a ramp of `#rrggbb` colours. */
export function along(ramp: readonly string[], share: number): string {
  const position = Math.min(0.999, Math.max(0, share)) * (ramp.length - 1);
  const [from, to] = ramp.slice(Math.floor(position));
  const channels = [1, 3, 5].map((offset) => {
    const [start, end] = [from, to].map((color) => parseInt(color.slice(offset, offset + 2), 16));
    return Math.round(start + (end - start) * (position % 1))
      .toString(16)
      .padStart(2, '0');
  });
  return `#${channels.join('')}`;
}
