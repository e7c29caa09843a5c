/** The three things that the builder writes: a tag, a whole HTML file and an iframe. */
import { writeFragment, writeTag } from 'napoleon-solitaire/text';
import { type Attributes, omitAttributes } from './attributes.ts';
import { pageHtml, scriptHtml, snippetHtml } from './markup.ts';
import { routes } from './routes.ts';
import { styleProperty } from './style-names.ts';

/** A table as its author has described it. */
export interface Design {
  readonly title: string;
  readonly attributes: Attributes;
  /** Colours, sizes and the font, by their short names. */
  readonly styles: Attributes;
}

export const formats = {
  tag: { label: 'Tag', copy: 'Copy the tag' },
  file: { label: 'Whole file', copy: 'Copy the file' },
  iframe: { label: 'Iframe', copy: 'Copy the iframe' },
};

export type Format = keyof typeof formats;

/** The builder's own value of `theme`, for a tag that takes the `color-scheme` of the page around it. */
export const THEME_OF_PAGE = 'page';

const declarations = (styles: Attributes): string =>
  Object.entries(styles)
    .map(([property, value]) => `${property}: ${value}`)
    .join('; ');

export function tagAttributes({ attributes: { theme, ...attributes }, styles }: Design): Attributes {
  const style = declarations({
    // Left to itself the table follows the page, and most pages are light even when the reader's system is dark.
    ...(!theme && { 'color-scheme': 'light dark' }),
    ...Object.fromEntries(Object.entries(styles).map(([name, value]) => [styleProperty(name), value])),
  });
  return { ...attributes, ...(theme && theme !== THEME_OF_PAGE && { theme }), ...(style && { style }) };
}

/** An iframe cannot take its height from what is in it. */
const frameHeight = ({ attributes, styles }: Design): string =>
  styles.height ?? (attributes.mode === 'view' ? '360px' : '560px');

function tagHtml(design: Design, site: string): string {
  const { lang } = design.attributes;
  const snippet = snippetHtml(new URL(routes.script, site).href, tagAttributes(design));
  return lang ? `${scriptHtml(new URL(routes.locale(lang), site).href)}\n${snippet}` : snippet;
}

const fileHtml = (design: Design, site: string): string =>
  pageHtml(design.title, tagHtml(design, site), design.attributes.lang);

function iframeHtml(design: Design, site: string): string {
  const inAddress = { ...design.attributes, ...omitAttributes(design.styles, ['height']) };
  // A frame cannot see the page around it.
  if (inAddress.theme === THEME_OF_PAGE) inAddress.theme = 'light';
  const height = frameHeight(design);
  const pixels = /^(\d+)px$/.exec(height)?.[1];
  const { radius } = design.styles;
  const style = declarations({ ...(!pixels && { height }), ...(radius && { 'border-radius': radius }) });
  return writeTag(
    {
      src: new URL(routes.frame, site).href + writeFragment(inAddress),
      title: design.title,
      // As attributes where possible, since some platforms remove a style.
      width: '100%',
      ...(pixels && { height: pixels }),
      // React knows it by this spelling, and HTML does not mind.
      frameBorder: '0',
      ...(style && { style }),
      allow: 'fullscreen; clipboard-write; web-share',
    },
    'iframe',
  );
}

/** The HTML to paste. `site` is any address on the site that serves the script and the frame. */
export const outputHtml = (format: Format, design: Design, site: string): string =>
  ({ tag: tagHtml, file: fileHtml, iframe: iframeHtml })[format](design, site);
