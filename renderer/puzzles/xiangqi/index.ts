import { Crown } from 'lucide-react';
import type { KindUi } from '../contract.ts';

export const xiangqi: KindUi = { icon: Crown, Inspector: () => null, Report: () => null };
