import { type Attributes, writeTag } from 'napoleon-solitaire/text';

export const scriptHtml = (address: string): string => writeTag({ src: address, defer: '' }, 'script');

/** The script and the tag: all that a page needs to show a table. */
export const snippetHtml = (script: string, attributes: Attributes): string =>
  `${scriptHtml(script)}\n${writeTag(attributes)}`;
