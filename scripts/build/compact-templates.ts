import { Features, transform } from 'lightningcss';
import type { Plugin } from 'vite';

const minifyCss = (css: string): string =>
  transform({ filename: 'styles.css', code: Buffer.from(css), minify: true, exclude: Features.LightDark })
    .code.toString()
    .replaceAll('\\', '\\\\');

/** Shrinks the styles and the indentation of Lit templates, which a JavaScript minifier must leave alone. */
export const compactTemplates: Plugin = {
  name: 'compact-templates',
  enforce: 'pre',
  transform(code, id) {
    if (!id.includes('/packages/element/src/')) return undefined;
    return (
      code
        // Our styles take no values, so Lit's tag that checks them need not ship.
        .replace(/^import \{ css,/m, 'import { unsafeCSS,')
        .replace(/\bcss`([^`$]*)`/g, (_, css: string) => `unsafeCSS(\`${minifyCss(css)}\`)`)
        // Prettier breaks a line before the end of a tag or element only where the space has no effect.
        .replace(/\n +(?=>|<\/)/g, '')
        .replace(/\n +(?=[\w.?@-]+=\S)/g, ' ')
        .replace(/\n +/g, '\n')
    );
  },
};
