import { CELL, writeSvg } from '../svg.ts';
import { cabinets } from './cabinet.ts';
import { digits, fittings } from './fittings.ts';
import { gems } from './gems.ts';
import { mechanics, PIP, pips } from './mechanics.ts';
import { obstacles } from './obstacles.ts';
import { filters } from './shapes.ts';
import { spares } from './spares.ts';

function writeSquares(drawings: Record<string, string>, side: number, ...shared: string[]): void {
  for (const [name, drawing] of Object.entries(drawings)) {
    writeSvg(`match3/${name}`, { x: 0, y: 0, width: side, height: side }, ...shared, drawing);
  }
}

// Writes assets/vector/match3. Follow it with `npm run art -- match3`.
writeSquares({ ...gems, ...obstacles, ...fittings, ...mechanics, ...spares }, CELL, filters);
writeSquares(cabinets, 2 * CELL);
writeSquares(pips, PIP);
for (const [digit, drawing] of digits.entries()) {
  writeSvg(`match3/digit-${digit}`, { x: 0, y: 0, width: 36, height: 48 }, drawing);
}
