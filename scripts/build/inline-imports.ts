import MagicString from 'magic-string';
import { type Plugin, Visitor } from 'vite';

/**
 * Makes each `import()` a static import, for a build of one file. The bundler would wrap each such module, and all that
 * it imports, in a function that runs at first use, which turns their constants into variables and the file larger.
 */
export const inlineImports: Plugin = {
  name: 'inline-imports',
  transform: {
    filter: { id: /\.ts$/, code: 'import(' },
    handler(code) {
      const edited = new MagicString(code);
      new Visitor({
        ImportExpression: ({ start, end, source }) => {
          edited.append(`\nimport * as inlined${start} from ${code.slice(source.start, source.end)};`);
          edited.update(start, end, `Promise.resolve(inlined${start})`);
        },
      }).visit(this.parse(code));
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  },
};
