import type { AstroIntegration } from 'astro';
import { sourceAliases } from '../../scripts/build/paths.ts';

/** Makes the dev server load the package from its source, so that an edit there reloads the open pages. */
export const packageFromSource = (): AstroIntegration => ({
  name: 'package-from-source',
  hooks: {
    'astro:config:setup'({ command, updateConfig }) {
      if (command !== 'dev') return;
      // Vite would come upon Lit only as a page loads, then stop to bundle it and reload the page.
      updateConfig({ vite: { resolve: { alias: sourceAliases }, optimizeDeps: { exclude: ['lit'] } } });
    },
  },
});
