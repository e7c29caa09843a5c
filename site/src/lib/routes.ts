const withBase = (path: string): string => import.meta.env.BASE_URL + path;

/** Every address on the site, under its sub-path. People bookmark and share these, so none may change. */
export const routes = {
  home: withBase(''),
  learn: withBase('learn/'),
  spaceRule: withBase('learn/space-rule/'),
  glossary: withBase('learn/glossary/'),
  games: withBase('games/'),
  embed: withBase('embed/'),
  builder: withBase('embed/builder/'),
  reference: withBase('embed/reference/'),
  frame: withBase('frame/'),
  docs: withBase('docs/'),
  search: withBase('search/'),
  feedback: withBase('feedback/'),
  about: withBase('about/'),
  script: withBase('napoleon-solitaire.js'),
  icon: withBase('icon.svg'),
  sitemap: withBase('sitemap.xml'),
  searchEngine: withBase('pagefind/pagefind.js'),
  locale: (language: string): string => withBase(`locales/${language}.js`),
  play: (game: string): string => withBase(`play/${game}/`),
  rules: (game: string): string => withBase(`games/${game}/`),
  strategy: (game: string): string => withBase(`games/${game}/strategy/`),
  wholeGame: (game: string): string => withBase(`games/${game}/whole-game/`),
  odds: (game: string): string => withBase(`games/${game}/odds/`),
  doc: (name: string): string => withBase(`docs/${name}/`),
};
