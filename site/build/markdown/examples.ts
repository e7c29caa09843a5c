import { type Attributes, readTags, writeTag } from 'napoleon-solitaire/text';
import { defineMdastPlugin, type MdastPluginDefinition } from 'satteri';
import { omitAttributes } from '../../src/lib/attributes.ts';
import { checkTagsIn } from '../../src/lib/check-tag.ts';
import { scriptHtml } from '../../src/lib/markup.ts';

/** Stands for the site's own address in the manual. */
const SITE = 'https://example.org/';

/** Pictures, or a script of the page's own: without them the table would not be the one that is described. */
const NEEDS_THE_AUTHORS_FILES = /card-faces|<script(?![^>]*src=)/;

/** An example saves nothing in the reader's browser, and does no work until it is in view. */
const liveTable = (attributes: Attributes): string =>
  writeTag({ ...omitAttributes(attributes, ['storage-key']), loading: 'lazy' });

/** What a block of HTML shows when it is pasted into a page. */
function resultOfHtml(html: string, base: string): string {
  if (NEEDS_THE_AUTHORS_FILES.test(html)) return '';
  if (html.startsWith('<iframe'))
    return html.replace(SITE, base).replace('<iframe', '<iframe loading="lazy"');
  const [locale, lang] = /locales\/([\w-]+)\.js/.exec(html) ?? [];
  const tables = readTags(html).map((attributes) => liveTable({ ...attributes, ...(lang && { lang }) }));
  return (locale ? scriptHtml(base + locale) : '') + tables.join('');
}

/** A block of CSS is shown on a table if its fence gives the table's attributes: ```css deal="1" */
function resultOfCss(css: string, attributes: string, id: string): string {
  const tag = `<napoleon-solitaire ${attributes}>`;
  checkTagsIn(tag);
  return `<style>#${id} { ${css} }</style>${liveTable(readTags(tag)[0]!)}`;
}

/**
 * Gives each block of code a Copy button, and shows the tables that it makes below it.
 * The build fails for a tag whose game cannot be set up.
 */
export const examples = (base: string): MdastPluginDefinition =>
  defineMdastPlugin({
    name: 'examples',
    options: { position: true },
    code(node, context) {
      const { lang, meta, value, position } = node;
      const id = `example-${position!.start.line}`;
      if (lang === 'html' || lang === 'md' || lang === 'mdx') checkTagsIn(value);
      let result = '';
      if (lang === 'html') result = resultOfHtml(value, base);
      if (lang === 'css' && meta) result = resultOfCss(value, meta, id);
      const copy = `<p class="buttons needs-script screen-only" data-pagefind-ignore>
        <button type="button" class="button" data-copy="#${id} pre">Copy</button>
        <span class="note" role="status"></span></p>`;
      const live = result && `<div class="result" data-pagefind-ignore>${result}</div>`;
      context.insertBefore(node, { type: 'html', value: `<div class="example" id="${id}">` });
      context.insertAfter(node, { type: 'html', value: `${copy}${live}</div>` });
    },
  });
