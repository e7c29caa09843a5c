import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

/** The source of each public entry of the package, under `packages/`. */
const ENTRY_SOURCES = {
  'napoleon-solitaire': 'element/src/index.ts',
  'napoleon-solitaire/engine': 'engine/src/index.ts',
  'napoleon-solitaire/solver': 'solver/src/index.ts',
  'napoleon-solitaire/messages': 'element/src/messages.ts',
};

// Patterns, because a plain string would also match the paths below it, such as those in `dist/`.
const alias = Object.entries(ENTRY_SOURCES).map(([entry, source]) => ({
  find: new RegExp(`^${entry}$`),
  replacement: fileURLToPath(new URL(`../../packages/${source}`, import.meta.url)),
}));

/** Makes the dev server load the package from its source, so that an edit there reloads the open pages. */
export const packageFromSource = (): AstroIntegration => ({
  name: 'package-from-source',
  hooks: {
    'astro:config:setup'({ command, updateConfig }) {
      if (command !== 'dev') return;
      // Vite would come upon Lit only as a page loads, then stop to bundle it and reload the page.
      updateConfig({ vite: { resolve: { alias }, optimizeDeps: { exclude: ['lit'] } } });
    },
  },
});
