import { shippedLanguages } from 'napoleon-solitaire/messages';
import { ENGLISH, ownName } from './language-names.ts';

/** Every language of the table, English first. */
export const languages = [{ tag: ENGLISH, name: ownName(ENGLISH) }, ...shippedLanguages];
