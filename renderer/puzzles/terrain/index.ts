import { Mountain } from 'lucide-react';
import type { KindUi } from '../contract.ts';

export const terrain: KindUi = { icon: Mountain, Inspector: () => null, Report: () => null };
