import { useEffect } from 'react';

/**
 * A double click on a button counts once. Disabling the button is not enough: by the second click
 * the server may have answered, and the pointer may be over another row's button.
 */
export function useSingleClicks(): void {
  useEffect(() => {
    let beganOnButton = false;
    function filter(event: MouseEvent): void {
      if (event.detail === 1) beganOnButton = isInButton(event.target);
      if (event.detail !== 2 || !beganOnButton) return;
      event.preventDefault();
      event.stopPropagation();
    }
    // A dialog's backdrop that saw the press without its click would take the next click for its own.
    const types = ['mousedown', 'click'] as const;
    types.forEach((type) => addEventListener(type, filter, true));
    return () => types.forEach((type) => removeEventListener(type, filter, true));
  }, []);
}

/** Icon buttons, such as the arrows of a pager, are meant to be pressed in a row. */
function isInButton(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('.MuiButton-root') !== null;
}
