import { scaffoldKind } from '../scaffold.ts';

export const link = scaffoldKind('link', 'Link');
