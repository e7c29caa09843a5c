import { DRAW } from '@napoleon-solitaire/engine';
import { type Fields, gameFields, looksLikeTransfer } from './fields.ts';

/** The address of a game's own page, or any that gives a deal or a position. */
const LINK = /\S*(\/play\/[\w-]+|[?#&](deal|position|variant)=).*/i;

/** Whether a word is more of a link that a mail program has broken across lines. */
const continues = (link: string, word: string): boolean =>
  /[-,=&]$/.test(link)
    ? /^[-,\dswf]*[,\d]|^[sfw]$|[-=]\w/i.test(word)
    : /%\w\w|\w=|^[-\dswfx]*,[\dswf]/i.test(word);

function mend([first, ...words]: string[]): string {
  let link = first!;
  for (const word of words) {
    const isNextMove = /moves=[^&,]+$/i.test(link) && (word === DRAW || looksLikeTransfer(word));
    if (isNextMove) link += `+${word}`;
    else if (continues(link, word) || looksLikeTransfer(word) || /^-[\df]/.test(word)) link += word;
    else break;
  }
  // A sentence or a bracket may end where the link does. Three dots are not the end of a sentence.
  return link.replace(/["'>\])].*$|[,;:!?]+$|(?<!\.)\.$/, '');
}

/** Mail and chat programs put a link inside one of their own, which leads on to it. */
function unwrap(text: string): string {
  const [pair = ''] = /(?<=[?&])\w+=https?(:|%3A)[^&#\s]*%\w\w[^&#\s]*/i.exec(text) ?? [];
  const [inner = ''] = new URLSearchParams(pair).values();
  return LINK.test(inner) ? inner : text;
}

/** The fields of the first link to a game in the text, if there is one. */
export function fieldsOfLink(text: string): Fields | undefined {
  const [found] = LINK.exec(unwrap(text)) ?? [];
  if (!found) return undefined;
  // In Markdown or HTML, the address comes after other text with no space between.
  const link = mend(found.replace(/^\S*?(?=https?:)/i, '').split(' '));
  const [, variant] = /\/play\/([\w-]+)/i.exec(link) ?? [];
  // A `#` also starts the fragment, unless it is part of a value, as in `deal=#617` or a face-down card.
  const query = link.replace(/^[^?#]*[?#]?/, '').replace(/#(?=[\w-]+=)/, '&');
  return { ...(variant && { variant }), ...gameFields(new URLSearchParams(query)) };
}
