import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Rect } from '../../shared/grid/grid.ts';

type Attributes = Record<string, string | number | undefined>;

/** Pixels to a cell. */
export const CELL = 128;

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Attribute names are written in camel case, as in JSX. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${attributeName(key)}="${typeof value === 'number' ? round(value) : value}"`)
    .join('');
  return children.length ? `<${name}${written}>${children.join('')}</${name}>` : `<${name}${written}/>`;
}

function attributeName(key: string): string {
  const camelCaseInSvg = /^(viewBox|stdDeviation|\w+Units)$/;
  return camelCaseInSvg.test(key) ? key : key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function group(attributes: Attributes, ...children: string[]): string {
  return tag('g', attributes, ...children);
}

export function at(x: number, y: number, ...children: string[]): string {
  return group({ transform: `translate(${round(x)} ${round(y)})` }, ...children);
}

export function path(d: string, fill: string, attributes: Attributes = {}): string {
  return tag('path', { d, fill, ...attributes });
}

export function line(d: string, stroke: string, strokeWidth: number, attributes: Attributes = {}): string {
  return path(d, 'none', { stroke, strokeWidth, strokeLinecap: 'round', strokeLinejoin: 'round', ...attributes });
}

export function circle(cx: number, cy: number, r: number, fill: string, attributes: Attributes = {}): string {
  return tag('circle', { cx, cy, r, fill, ...attributes });
}

export function ellipse(cx: number, cy: number, rx: number, ry: number, fill: string, more: Attributes = {}): string {
  return tag('ellipse', { cx, cy, rx, ry, fill, ...more });
}

export function box(x: number, y: number, width: number, height: number, fill: string, more: Attributes = {}): string {
  return tag('rect', { x, y, width, height, fill, ...more });
}

/** Runs top to bottom unless the attributes say otherwise. */
export function gradient(id: string, colors: readonly string[], attributes: Attributes = {}): string {
  const stops = colors.map((stopColor, index) => tag('stop', { offset: index / (colors.length - 1), stopColor }));
  return tag('linearGradient', { id, x2: 0, y2: 1, ...attributes }, ...stops);
}

/** The colour `amount` of the way, from 0 to 1, along a ramp of `#rrggbb` colours. */
export function ramp(colors: readonly string[], amount: number): string {
  const position = Math.min(Math.max(amount, 0), 1) * (colors.length - 1);
  const index = Math.min(Math.floor(position), colors.length - 2);
  const channel = (color: string, start: number): number => parseInt(color.slice(start, start + 2), 16);
  const mixed = [1, 3, 5].map((start) => {
    const from = channel(colors[index], start);
    return Math.round(from + (channel(colors[index + 1], start) - from) * (position - index));
  });
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export function times<Item>(amount: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: amount }, (_, index) => make(index));
}

/** Writes assets/vector/NAME.svg, showing the `view` part of the drawing. */
export function writeSvg(name: string, view: Rect, ...children: string[]): void {
  const { x, y, width, height } = view;
  const file = join(import.meta.dirname, '../../assets/vector', `${name}.svg`);
  const root = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `${x} ${y} ${width} ${height}` };
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${tag('svg', root, `\n${children.join('\n')}\n`)}\n`);
}
