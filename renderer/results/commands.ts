import { FileInput, Users } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import type { EditorCommand } from '../session/session.ts';
import { chooseResults, showResults } from './show-results.tsx';

const place = { menu: 'play', group: 'testers' } as const;

export const resultCommands: readonly EditorCommand[] = [
  { ...place, id: 'results.show', label: msg('Testers’ Results…'), icon: Users, run: showResults },
  { ...place, id: 'results.add', label: msg('Add Testers’ Results…'), icon: FileInput, run: chooseResults },
];
