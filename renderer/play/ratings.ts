import { Angry, Frown, Laugh, Meh, Smile } from 'lucide-react';
import { msg } from '../../shared/messages.ts';

/** How much a tester liked a level. They are shown as faces, because stars already show the score. */
export const ratings = [
  { value: 1, label: msg('Hated it'), icon: Angry },
  { value: 2, label: msg('Did not like it'), icon: Frown },
  { value: 3, label: msg('It was all right'), icon: Meh },
  { value: 4, label: msg('Liked it'), icon: Smile },
  { value: 5, label: msg('Loved it'), icon: Laugh },
] as const;
