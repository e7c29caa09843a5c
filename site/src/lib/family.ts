import { findVariant, type Variant, variants } from 'napoleon-solitaire/engine';

/** The two games that the site teaches in full. */
export const mainGames = ['napoleons-shoulder', 'little-napoleon'].map(findVariant);

/** The other games that have a guide: a page of rules and advice under `guides/`. */
export const featuredRelatives = [
  'forty-thieves',
  'josephine',
  'napoleons-square',
  'diplomat',
  'klondike',
].map(findVariant);

export const gamesWithGuides = [...mainGames, ...featuredRelatives];

/** Their pages are made from their rule settings alone. */
export const gamesWithoutGuides = variants
  .filter((game) => !gamesWithGuides.includes(game))
  .sort((a, b) => a.name.localeCompare(b.name, 'en'));

/** A game's name with a curly apostrophe, to match the prose around it. */
export const displayName = ({ name }: Pick<Variant, 'name'>): string => name.replace("'", '’');
