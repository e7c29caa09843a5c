import { findVariant, type Variant, variants } from 'napoleon-solitaire/engine';

/** The two games that the site teaches in full. */
export const mainGames = ['napoleons-shoulder', 'little-napoleon'].map(findVariant);

/** The relatives that have a written page. */
export const relatives = ['forty-thieves', 'josephine', 'napoleons-square', 'diplomat', 'klondike'].map(
  findVariant,
);

export const writtenGames = [...mainGames, ...relatives];

export const otherGames = variants
  .filter((game) => !writtenGames.includes(game))
  .sort((a, b) => a.name.localeCompare(b.name, 'en'));

/** A game's name with a printer's apostrophe, to match the prose around it. */
export const nameOf = ({ name }: Pick<Variant, 'name'>): string => name.replace("'", '’');
