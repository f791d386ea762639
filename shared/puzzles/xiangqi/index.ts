import { scaffoldKind } from '../scaffold.ts';

export const xiangqi = scaffoldKind('xiangqi', 'Xiangqi');
