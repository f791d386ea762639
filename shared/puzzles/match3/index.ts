import { scaffoldKind } from '../scaffold.ts';

export const match3 = scaffoldKind('match3', 'Match-3');
