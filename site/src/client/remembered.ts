/** Small things that the site keeps in the browser. Where storage is blocked or full, they last as long as the page. */

type Area = 'localStorage' | 'sessionStorage';

// The element's own keys have a colon after "solitaire", so none can be one of these.
const PREFIX = 'napoleon-solitaire-site:';

const unsaved = new Map<string, string>();

export function recall(name: string, area: Area = 'localStorage'): string | undefined {
  try {
    return unsaved.get(name) ?? window[area].getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string, area: Area = 'localStorage'): void {
  try {
    window[area].setItem(PREFIX + name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** Calls now, and whenever another tab or page may have remembered something. */
export function watchRemembered(show: () => void): void {
  addEventListener('storage', show);
  addEventListener('pageshow', show);
  show();
}
