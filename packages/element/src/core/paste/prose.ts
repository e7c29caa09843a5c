// A copied game or a deal number, with whatever a friend has written around it.
import { nameKey, variants } from '@napoleon-solitaire/engine';
import { type Fields, isMisspelt, looksLikeTransfer, optionNamed, unknownName } from './fields.ts';

const LABEL = /(?:^|\s)([a-z][\w-]*) ?[:=]/i;
const NUMBER = /\d{1,3}(?:[ ,]\d{3})+|\d+/.source;
const DEAL = new RegExp(
  `(?:\\b(?:deal|game)(?: number| no\\.?)? ?[:=]? ?#?|#) ?(${NUMBER}|daily[- ]winnable|daily|winnable)(?![\\w-]|[.,]\\d)`,
  'i',
);

const wordsOf = (text: string): string[] => text.split(/[ ,;]+/).filter(Boolean);
const withoutStop = (word: string): string => word.replace(/^["'“‘(]|(?<!\.)[.!?"'”’)]+$(?<!\.\.\.)/g, '');
const isMove = (word: string): boolean => /^s$/i.test(word) || looksLikeTransfer(word);

/** A list of moves without the words that follow it. What may be a mistyped move stays, for the engine to refuse. */
function movesIn(text: string): string {
  const words = wordsOf(text.replace(/ ?- ?(?=[\df])/gi, '-')).map(withoutStop);
  const end = words.findLastIndex(isMove) + 1;
  const isDoubtful = !end || /\d|^w$|\.\.\./i.test(words[end] ?? '');
  return words.slice(0, isDoubtful ? end + 1 : end).join(' ');
}

/** The longest name of a game that passes the test, which is given it without spaces or punctuation. */
function gameNamed(test: (key: string) => boolean): string | undefined {
  const names = variants.flatMap(({ name, also }) => [name, ...also]);
  return names.sort((a, b) => b.length - a.length).find((name) => test(nameKey(name)));
}

/** "Deal 617", with the game if it is named next to it. Elsewhere, "Maria" is more likely to be a person. */
function dealIn(text: string): Fields {
  const match = DEAL.exec(text);
  if (!match) return {};
  const before = nameKey(text.slice(0, match.index).replace(/daily ?$/i, ''));
  const after = nameKey(text.slice(match.index + match[0].length));
  const variant = gameNamed(
    (key) => before.endsWith(key) || ['of', 'in'].some((word) => after.startsWith(word + key)),
  );
  return { deal: match[1]!, ...(variant && { variant }) };
}

/** The number in a message such as "try 617". */
function onlyNumberIn(text: string): string | undefined {
  const [word, ...others] = text.split(' ').filter((each) => /\d/.test(each));
  return word && !others.length ? /^\d+$/.exec(withoutStop(word.replace(/[,;:]$/, '')))?.[0] : undefined;
}

function labelledValue(option: string, text: string): string {
  if (option === 'moves') return movesIn(text);
  if (option === 'variant') return gameNamed((key) => nameKey(text).startsWith(key)) ?? text;
  return withoutStop(wordsOf(text)[0] ?? '');
}

function labelledFields(text: string): Fields {
  const [lead, ...parts] = text.split(LABEL);
  const fields: Fields = {};
  const prose = [lead!];
  for (let at = 0; at < parts.length; at += 2) {
    const [name, value] = [parts[at]!, parts[at + 1]!];
    const option = optionNamed(name);
    if (option) fields[option] = labelledValue(option, value);
    else if (name.length > 4 && isMisspelt(name)) throw unknownName(name);
    if (option !== 'moves') prose.push(value);
  }
  // Moves need no label, but they are never dropped.
  const words = wordsOf(prose.join(' '));
  const first = words.findIndex((word) => isMove(withoutStop(word)));
  if (words.map(withoutStop).some(looksLikeTransfer)) {
    fields.moves = `${fields.moves ?? ''} ${movesIn(words.slice(first).join(' '))}`;
  }
  return fields;
}

export function fieldsOfProse(marked: string): Fields {
  const text = marked.replace(/[`*>]/g, ' ').replace(/ +/g, ' ').trim();
  // A position has labels of its own, so it runs to the next of ours that it cannot hold.
  const [whole = '', position] =
    /(?:\bposition ?[:=]|(?=\bcolumns:[^:]*\|))(.*?)(?=\b(?:moves|deal|variant) ?[:=]|$)/i.exec(text) ?? [];
  const rest = text.replace(whole, ' ');
  const labelled = labelledFields(rest);
  const deal = dealIn(rest);
  const fields = {
    ...deal,
    ...labelled,
    ...(deal.deal && { deal: deal.deal }),
    ...(position && { position }),
  };
  return Object.keys(fields).length ? fields : { deal: onlyNumberIn(text) ?? text };
}
