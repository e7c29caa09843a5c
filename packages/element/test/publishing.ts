// What becomes of pasted HTML in the places where authors paste it.
import { evaluate } from '@mdx-js/mdx';
import { HtmlRenderer, Parser } from 'commonmark';
import { parse } from 'parse5';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import * as runtime from 'react/jsx-runtime';

export const fromMarkdown = (source: string): string => new HtmlRenderer().render(new Parser().parse(source));

async function fromMdx(source: string): Promise<string> {
  const { default: Content } = await evaluate(source, runtime);
  return renderToStaticMarkup(createElement(Content));
}

/** A file is saved as UTF-8, and a browser that is told no charset reads it as Windows-1252. */
const withNoCharset = (source: string): string =>
  new TextDecoder('windows-1252').decode(new TextEncoder().encode(source));

function attributesUnder(node, tagName: string): Record<string, string>[] {
  if (node.tagName === tagName)
    return [Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]))];
  return (node.childNodes ?? []).flatMap((child) => attributesUnder(child, tagName));
}

/** The attributes that a browser finds on each element of this name. */
export const attributesIn = (html: string, tagName: string) => attributesUnder(parse(html), tagName);

/** The same for each table, when `pasted` stands between two paragraphs of each kind of page. */
export async function tablesOn(pasted: string, tagName = 'napoleon-solitaire') {
  const source = `Before.\n\n${pasted}\n\nAfter.\n`;
  const read = (html: string) => attributesIn(html, tagName);
  return {
    html: read(withNoCharset(source)),
    markdown: read(fromMarkdown(source)),
    mdx: read(await fromMdx(source)),
  };
}
