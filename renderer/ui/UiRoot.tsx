import { LucideProvider } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import { useInsertionEffect, type ReactNode } from 'react';
import { currentLanguage } from '../../shared/messages.ts';
import './theme.css';

/** Wrap this once around anything that uses these components. */
export function UiRoot({ children }: { children: ReactNode }): ReactNode {
  const language = currentLanguage();
  // It chooses the forms of Chinese characters, where lines break, and a screen reader's voice. It is set before any
  // panel measures itself, so that the page is laid out once.
  useInsertionEffect(() => void (document.documentElement.lang = language), [language]);
  return (
    <LucideProvider size={16} strokeWidth={1.75}>
      <Tooltip.Provider delayDuration={450} disableHoverableContent>
        {children}
      </Tooltip.Provider>
    </LucideProvider>
  );
}
