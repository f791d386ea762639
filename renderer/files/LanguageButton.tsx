import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { useSession } from '../session/context.ts';
import { languageChoices, languageOf } from '../session/language.ts';
import { Button } from '../ui/Button.tsx';
import { Menu, type MenuItem } from '../ui/Menu.tsx';

export function LanguageButton(): ReactNode {
  const session = useSession();
  const items = (): MenuItem[] =>
    languageChoices.map(({ choice, label }) => ({
      label: translate(label),
      checked: languageOf(session).state.choice === choice,
      onSelect: () => void session.commands.run(`language.${choice}`),
    }));
  return (
    <Menu items={items}>
      <Button variant="ghost" icon={Languages}>
        {t('Language')}
      </Button>
    </Menu>
  );
}
