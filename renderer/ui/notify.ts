import { toast } from 'sonner';
import { messageOf } from '../../shared/errors.ts';
import { translate, type Localizable } from '../../shared/messages.ts';

export interface NoticeOptions {
  detail?: Localizable;
  action?: { label: Localizable; run: () => unknown };
  /** For advice that takes time to read. */
  staysLonger?: boolean;
}

export interface Notifier {
  /** A short message that goes away by itself. */
  notify(message: Localizable, options?: NoticeOptions): void;
  /** Says what could not be done, and why. */
  notifyError(failure: Localizable, error: unknown): void;
  /** Takes that error off the screen. */
  dismissError(failure: Localizable): void;
}

const LONG_MILLISECONDS = 10_000;

export const toasts: Notifier = {
  notify(message, { detail, action, staysLonger } = {}) {
    toast(translate(message), {
      description: detail && translate(detail),
      action: action && { label: translate(action.label), onClick: () => void action.run() },
      ...(staysLonger && { duration: LONG_MILLISECONDS, closeButton: true }),
    });
  },
  notifyError(failure, error) {
    const title = translate(failure);
    toast.error(title, { id: title, description: messageOf(error), duration: LONG_MILLISECONDS, closeButton: true });
  },
  dismissError: (failure) => void toast.dismiss(translate(failure)),
};
