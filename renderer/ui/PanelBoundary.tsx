import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { describeError } from '../../shared/errors.ts';
import { t } from '../../shared/messages.ts';
import { Button } from './Button.tsx';
import { Empty } from './layout.tsx';

export interface PanelBoundaryProps {
  /** Starts a sentence: "The inspector". */
  name: string;
  /** The panel tries again when one of these changes. */
  resetKeys?: unknown[];
  onError?: (error: unknown) => void;
  children: ReactNode;
}

/** Keeps an error in one panel from crashing the editor. */
export function PanelBoundary({ name, ...boundary }: PanelBoundaryProps): ReactNode {
  return (
    <ErrorBoundary
      {...boundary}
      fallbackRender={({ error, resetErrorBoundary }) => (
        <Empty
          icon={TriangleAlert}
          title={t('{name} stopped working', { name })}
          action={<Button onClick={resetErrorBoundary}>{t('Try again')}</Button>}
        >
          {t('Your pack is unharmed. {cause}', { cause: describeError(error) })}
        </Empty>
      )}
    />
  );
}
