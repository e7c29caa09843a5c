/** Small things that the site keeps in the browser. Where storage is blocked or full, they are just not kept. */

type Area = 'localStorage' | 'sessionStorage';

// The element's own keys have a colon after "solitaire", so none can be one of these.
const PREFIX = 'napoleon-solitaire-site:';

export function recall(name: string, area: Area = 'localStorage'): string | undefined {
  try {
    return window[area].getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string, area: Area = 'localStorage'): void {
  try {
    window[area].setItem(PREFIX + name, value);
  } catch {
    // The page works as well without it.
  }
}
