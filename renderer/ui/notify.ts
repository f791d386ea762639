import { toast } from 'sonner';
import { messageOf } from '../../shared/errors.ts';

/** A short message that goes away by itself. */
export function notify(message: string, action?: { label: string; onClick: () => void }): void {
  toast(message, { action });
}

/** Says what could not be done, and why. */
export function notifyError(failure: string, error: unknown): void {
  const reason = messageOf(error);
  toast.error(failure, { id: failure, description: reason, duration: 12_000, closeButton: true });
}
