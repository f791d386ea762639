import { Cable } from 'lucide-react';
import type { KindUi } from '../contract.ts';

export const link: KindUi = { icon: Cable, Inspector: () => null, Report: () => null };
