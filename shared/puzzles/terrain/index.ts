import { scaffoldKind } from '../scaffold.ts';

export const terrain = scaffoldKind('terrain', 'Terrain');
