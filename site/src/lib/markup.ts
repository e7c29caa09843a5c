import { type Attributes, escapeHtml, writeTag } from 'napoleon-solitaire/text';
import { ENGLISH } from './language-names.ts';

export const scriptHtml = (address: string): string => writeTag({ src: address, defer: '' }, 'script');

/** The script and the tag: all that a page needs to show a table. */
export const snippetHtml = (script: string, attributes: Attributes): string =>
  `${scriptHtml(script)}\n${writeTag(attributes)}`;

/** A whole HTML file. Without its viewport, a phone would show the desktop's table, shrunk. */
export const pageHtml = (title: string, body: string, lang: string = ENGLISH): string =>
  [
    '<!doctype html>',
    `<html lang="${escapeHtml(lang)}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(title)}</title>`,
    '<body style="margin: 0">',
    body,
    '</body>',
    '</html>',
  ].join('\n');

/** The file that a newcomer is given. Its key keeps the game through a reload. */
export const firstFileHtml = (script: string): string =>
  pageHtml('Little Napoleon', snippetHtml(script, { variant: 'little-napoleon', 'storage-key': 'my-page' }));
