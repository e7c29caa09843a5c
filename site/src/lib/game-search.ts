/** Finds games from part of a name, or from a name among other words. */
import { nearestName, type Variant, variants } from 'napoleon-solitaire/engine';
import { gameNameWords } from 'napoleon-solitaire/text';

/** Words that people add to a name when they search for it. */
const ASIDES = ['how', 'to', 'play', 'rules', 'game', 'solitaire', 'patience'];

const wordsOf = (text: string): string[] => gameNameWords(text).filter((word) => !ASIDES.includes(word));

const keyOf = (text: string): string => wordsOf(text).join('');

const namesOf = ({ name, also }: Variant): string[] => [name, ...also];

/** Letters alone, for text that is run together or stops in the middle of a word. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** Whether some name of a game holds all that has been typed so far. */
function hasNameLike(game: Variant, typed: string): boolean {
  const words = wordsOf(typed);
  return namesOf(game).some((name) => {
    const spellings = [keyOf(name), lettersOf(name)];
    const isPart = (word: string): boolean => spellings.some((spelling) => spelling.includes(word));
    return isPart(lettersOf(typed)) || (words.length > 0 && words.every(isPart));
  });
}

/** The game that has this name, or else the only one with these two or more words in a name. */
export function gameCalled(typed: string): Variant | undefined {
  const isNamed = (name: string): boolean =>
    keyOf(name) === keyOf(typed) || lettersOf(name) === lettersOf(typed);
  const named = variants.find((game) => namesOf(game).some(isNamed));
  if (named) return named;
  const words = wordsOf(typed);
  const hasWords = (name: string): boolean => words.every((word) => wordsOf(name).includes(word));
  const partly = variants.filter((game) => namesOf(game).some(hasWords));
  return words.length > 1 && partly.length === 1 ? partly[0] : undefined;
}

/** The game that is called this, or whose name is a slip of the hand away: one letter in four. */
export function gameMisspeltAs(typed: string): Variant | undefined {
  const key = keyOf(typed);
  const { name, distance } = nearestName(key, variants.flatMap(namesOf).map(keyOf));
  return gameCalled(typed) ?? (distance <= key.length / 4 ? gameCalled(name) : undefined);
}

/** The games with a name that holds what has been typed, or else the one whose name it misspells. */
export function gamesNamedLike(typed: string): Variant[] {
  const games = variants.filter((game) => hasNameLike(game, typed));
  const meant = games.length ? undefined : gameMisspeltAs(typed);
  return meant ? [meant] : games;
}
