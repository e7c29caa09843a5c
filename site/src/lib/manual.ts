import type { MarkdownInstance } from 'astro';
import { routes } from './routes.ts';

type Markdown = MarkdownInstance<Record<string, never>>;

interface Doc {
  readonly name: string;
  readonly title: string;
  /** The first paragraph, without its markup. */
  readonly summary: string;
  readonly Content: Markdown['Content'];
}

function readDoc({ file, rawContent, Content }: Markdown): Doc {
  const [, title, paragraph] = /^\s*# (.+)\s+([^]+?)(?:\n\s*\n|$)/.exec(rawContent()) ?? [];
  if (!title || !paragraph) throw new Error(`${file} must start with a heading and a summary.`);
  const plain = (text: string): string =>
    text
      .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
      .replace(/`|\*\*/g, '')
      .replace(/\s+/g, ' ');
  return { name: /([\w-]+)\.md$/.exec(file)![1]!, title: plain(title), summary: plain(paragraph), Content };
}

/** Every page under `docs/`. */
export const docs = Object.values(import.meta.glob<Markdown>('../../../docs/*.md', { eager: true })).map(
  readDoc,
);

interface Link {
  readonly title: string;
  readonly href: string;
  readonly summary: string;
}

const linksTo = (names: readonly string[]): Link[] =>
  names
    .flatMap((name) => docs.filter((doc) => doc.name === name))
    .map(({ name, title, summary }) => ({ title, href: routes.doc(name), summary }));

const groups = {
  element: ['embedding', 'iframe', 'authoring', 'theming', 'languages', 'frameworks', 'portal', 'csp'],
  code: ['notation', 'text', 'engine', 'solver', 'hints', 'advice'],
  playing: ['playing', 'saving', 'auto-banking', 'puzzles', 'offline'],
};
const ungrouped = docs.map(({ name }) => name).filter((name) => !Object.values(groups).flat().includes(name));

export const isDocForPlayers = (name: string): boolean => groups.playing.includes(name);

/** The manual's table of contents, by heading. A new page under `docs/` goes under the last. */
export const manualContents: Readonly<Record<string, Link[]>> = {
  Start: [
    { title: 'Quick start', href: routes.embed, summary: 'Two lines to paste, and the script to download.' },
    { title: 'Builder', href: routes.builder, summary: 'Writes a tag, a whole file or an iframe for you.' },
    { title: 'Reference', href: routes.reference, summary: 'Every attribute, method, event and part.' },
  ],
  'The element': linksTo(groups.element),
  'Games in code': linksTo(groups.code),
  'For players': linksTo(groups.playing),
  'The project': linksTo(ungrouped),
};
