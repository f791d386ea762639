import { Gem } from 'lucide-react';
import type { KindUi } from '../contract.ts';

export const match3: KindUi = { icon: Gem, Inspector: () => null, Report: () => null };
