import { ENGLISH } from '../lib/language-names.ts';
import { routes } from '../lib/routes.ts';
import { createElement } from './dom.ts';

const loads = new Map([[ENGLISH, Promise.resolve(true)]]);

/** Registers one of the table's languages. False if its script could not be fetched; the next call tries again. */
export function loadLanguage(tag: string): Promise<boolean> {
  const load =
    loads.get(tag) ??
    new Promise<boolean>((resolve) => {
      const onerror = (): void => {
        loads.delete(tag);
        resolve(false);
      };
      document.head.append(
        createElement('script', { src: routes.locale(tag), onload: () => resolve(true), onerror }),
      );
    });
  loads.set(tag, load);
  return load;
}
