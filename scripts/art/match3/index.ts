import { CELL, writeSvg } from '../svg.ts';
import { digits, fittings } from './fittings.ts';
import { gems } from './gems.ts';
import { obstacles } from './obstacles.ts';
import { filters } from './shapes.ts';

// Writes assets/vector/match3. Follow it with `npm run art -- match3`.
for (const [name, drawing] of Object.entries({ ...gems, ...obstacles, ...fittings })) {
  writeSvg(`match3/${name}`, { x: 0, y: 0, width: CELL, height: CELL }, filters, drawing);
}
for (const [digit, drawing] of digits.entries()) {
  writeSvg(`match3/digit-${digit}`, { x: 0, y: 0, width: 36, height: 48 }, drawing);
}
