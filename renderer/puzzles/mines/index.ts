import { Bomb } from 'lucide-react';
import type { KindUi } from '../contract.ts';

export const mines: KindUi = { icon: Bomb, Inspector: () => null, Report: () => null };
