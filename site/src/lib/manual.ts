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
}

const linksTo = (names: readonly string[]): Link[] =>
  names
    .flatMap((name) => docs.filter((doc) => doc.name === name))
    .map(({ name, title }) => ({ title, href: routes.doc(name) }));

const groups = {
  element: ['embedding', 'authoring', 'theming', 'frameworks', 'csp'],
  code: ['notation', 'engine', 'solver', 'hints', 'advice'],
  playing: ['playing', 'saving', 'auto-banking'],
};
const ungrouped = docs.map(({ name }) => name).filter((name) => !Object.values(groups).flat().includes(name));

export const isDocForPlayers = (name: string): boolean => groups.playing.includes(name);

/** The manual's table of contents, by heading. A new page under `docs/` goes under the last. */
export const manualContents: Readonly<Record<string, Link[]>> = {
  Start: [
    { title: 'Quick start', href: routes.embed },
    { title: 'Builder', href: routes.builder },
    { title: 'Reference', href: routes.reference },
  ],
  'The element': linksTo(groups.element),
  'Games in code': linksTo(groups.code),
  'For players': linksTo(groups.playing),
  'The project': linksTo(ungrouped),
};
