import { transformSync } from 'esbuild';
import MagicString from 'magic-string';
import { type Plugin, Visitor } from 'vite';

/** Minifies Lit's `css` templates, which to a minifier of JavaScript are only text. */
export const minifyCss: Plugin = {
  name: 'minify-css',
  transform: {
    filter: { id: /\.ts$/, code: 'css`' },
    handler(code) {
      const edited = new MagicString(code);
      new Visitor({
        TaggedTemplateExpression: ({ tag, quasi }) => {
          if (tag.type !== 'Identifier' || tag.name !== 'css') return;
          if (quasi.expressions.length)
            this.error('To be minified, a css template must have no ${}.', quasi.start);
          const minified = transformSync(quasi.quasis[0]!.value.cooked!, { loader: 'css', minify: true });
          for (const { text } of minified.warnings) this.error(text, quasi.start);
          edited.update(quasi.start + 1, quasi.end - 1, minified.code.trim().replace(/[\\`$]/g, '\\$&'));
        },
      }).visit(this.parse(code));
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  },
};
