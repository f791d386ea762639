import { LucideProvider } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import './theme.css';

/** Goes once around anything that uses the kit. */
export function UiRoot({ children }: { children: ReactNode }): ReactNode {
  return (
    <LucideProvider size={16} strokeWidth={1.75}>
      <Tooltip.Provider delayDuration={450} disableHoverableContent>
        {children}
      </Tooltip.Provider>
    </LucideProvider>
  );
}
