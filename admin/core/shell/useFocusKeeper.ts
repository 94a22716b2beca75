import { useEffect } from 'react';

interface Held {
  element: HTMLElement;
  pathname: string;
  /** What stood after it and around it, nearest first. */
  neighbours: Element[];
}

/**
 * An action often disables or removes its own button, and the browser then drops the focus. This
 * puts it on the nearest thing that is left, and gives it back to a button that is enabled again.
 */
export function useFocusKeeper(): void {
  useEffect(() => {
    let held: Held | undefined;
    let standIn: Element | undefined;

    function remember({ target }: FocusEvent): void {
      if (target === standIn || !(target instanceof HTMLElement)) return;
      standIn = undefined;
      held = { element: target, pathname: location.pathname, neighbours: neighboursOf(target) };
    }

    function forgetIfElsewhere({ target }: PointerEvent): void {
      if (!held?.element.contains(target as Node)) held = undefined;
    }

    function keep(): void {
      // A new page places the focus itself.
      if (held?.pathname !== location.pathname) return;
      const { element, neighbours } = held;
      const active = document.activeElement;
      if (isUsable(element)) {
        if (active === standIn) element.focus({ preventScroll: true });
      } else if (active === element || active === document.body) {
        standIn = neighbours.find(isUsable) ?? document.querySelector('h1') ?? undefined;
        if (standIn instanceof HTMLElement) focusAnyway(standIn);
      }
    }

    const changes = new MutationObserver(keep);
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['disabled'],
    });
    const end = new AbortController();
    addEventListener('focusin', remember, { signal: end.signal });
    addEventListener('pointerdown', forgetIfElsewhere, { signal: end.signal, capture: true });
    return () => {
      changes.disconnect();
      end.abort();
    };
  }, []);
}

/** Never the next button, which a second Enter would press. */
function neighboursOf(element: Element): Element[] {
  const parent = element.parentElement;
  if (!parent || parent.matches('main, body')) return [];
  const next = element.matches('tr, li:not([role]), .MuiCard-root')
    ? element.nextElementSibling
    : null;
  return [...(next ? [next] : []), parent, ...neighboursOf(parent)];
}

function isUsable(element: Element): boolean {
  return element.isConnected && !element.matches(':disabled');
}

/** A container takes the focus only while it has a tab index. */
function focusAnyway(element: HTMLElement): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.style.outline = 'none';
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}
