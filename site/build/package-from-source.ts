import type { AstroIntegration } from 'astro';
import { entries, localeFolder } from '../../scripts/build/paths.ts';

// Patterns, because a plain string would also match the paths below it, such as those in `dist/`.
const alias = Object.entries(entries).map(([name, source]) => ({
  find: new RegExp(name === 'element' ? '^napoleon-solitaire$' : `^napoleon-solitaire/${name}$`),
  replacement: source,
}));
alias.push({ find: /^napoleon-solitaire\/locales\/(.+)$/, replacement: `${localeFolder}/$1.ts` });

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
