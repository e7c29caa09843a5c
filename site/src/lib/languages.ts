import { ENGLISH, ownName } from './language-names.ts';

const built = import.meta.glob<string>(['../../../dist/locales/*.js', '!**/*.module.js'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The plain script of each language that the package ships, by its tag. */
export const localeScripts = new Map(
  Object.entries(built).map(([file, script]) => [/([\w-]+)\.js$/.exec(file)![1]!, script]),
);

/** Every language of the table, English first. */
export const languages = [ENGLISH, ...localeScripts.keys()].map((tag) => ({ tag, name: ownName(tag) }));
