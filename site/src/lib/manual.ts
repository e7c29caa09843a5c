import type { MarkdownInstance } from 'astro';
import { isForUsers, usersPages } from './manual-pages.ts';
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

export const isDocForPlayers = (name: string): boolean => usersPages['For players'].includes(name);

/** The table of contents of the users' manual, by heading. */
export const manualContents: Readonly<Record<string, Link[]>> = {
  Start: [
    { title: 'Quick start', href: routes.embed, summary: 'A page to paste, and the script to download.' },
    { title: 'Builder', href: routes.builder, summary: 'Writes a tag, a whole file or an iframe for you.' },
    { title: 'Reference', href: routes.reference, summary: 'Every attribute, method, event and part.' },
  ],
  ...Object.fromEntries(Object.entries(usersPages).map(([heading, names]) => [heading, linksTo(names)])),
};

export const contributorsPages = linksTo(docs.map(({ name }) => name).filter((name) => !isForUsers(name)));
