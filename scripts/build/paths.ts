import { join } from 'node:path';

export const root = join(import.meta.dirname, '../..');
export const dist = join(root, 'dist');

export const localeFolder = join(root, 'packages/element/src/locales');

/** The source of each public entry, by the name of its file in dist. */
export const entries = {
  element: join(root, 'packages/element/src/index.ts'),
  engine: join(root, 'packages/engine/src/public.ts'),
  solver: join(root, 'packages/solver/src/index.ts'),
  messages: join(root, 'packages/element/src/messages.ts'),
  daily: join(root, 'packages/element/src/daily.ts'),
  history: join(root, 'packages/element/src/history.ts'),
  text: join(root, 'packages/element/src/text.ts'),
};

/** Vite aliases that lead from the package's entries to their source. A plain string would also match the paths in `dist/`. */
export const sourceAliases = [
  ...Object.entries(entries).map(([name, source]) => ({
    find: new RegExp(name === 'element' ? '^napoleon-solitaire$' : `^napoleon-solitaire/${name}$`),
    replacement: source,
  })),
  { find: /^napoleon-solitaire\/locales\/(.+)$/, replacement: `${localeFolder}/$1.ts` },
];
