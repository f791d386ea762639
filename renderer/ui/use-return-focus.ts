import { useState } from 'react';

/** For a dialog's `onCloseAutoFocus`. Radix returns the focus only to a trigger, which a command's dialog lacks. */
export function useReturnFocus(): () => void {
  const [opener] = useState(document.activeElement);
  return () => {
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  };
}
