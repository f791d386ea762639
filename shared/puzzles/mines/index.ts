import { scaffoldKind } from '../scaffold.ts';

export const mines = scaffoldKind('mines', 'Minesweeper');
