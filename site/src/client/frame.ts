/** The script of `/frame/`: puts the table that the address describes on the page, or says what is wrong. */
import { isBlank } from 'napoleon-solitaire/engine';
import { readAddress } from 'napoleon-solitaire/text';
import { readFrameFaces } from '../lib/frame-faces.ts';
import { ENGLISH, readLanguage } from '../lib/language-names.ts';
import type { Reading } from '../lib/reading.ts';
import { styleProperty } from '../lib/style-names.ts';
import { find } from './dom.ts';
import { loadLanguage } from './language.ts';
import { readStyleValue } from './style-values.ts';
import { type Table, TAG } from './tables.ts';

const main = find('main');
const notice = find('[role=alert]');
const attributeNames = main.dataset.attributes!.split(' ');
const styleNames = main.dataset.styles!.split(' ');
const languages = main.dataset.languages!.split(' ');

const ADVICE = {
  height: 'Set the size on the iframe itself: <iframe height="500">.',
  width: 'Set the size on the iframe itself: <iframe width="100%">.',
  title: 'Name the game with game-name, or set title on the iframe itself.',
};

/** The table checks its own attributes, and shows its own error. These are the checks that it does not make. */
function readValue(name: string, typed: string): Reading {
  if (styleNames.includes(name)) return readStyleValue(name, typed);
  if (name === 'lang') return readLanguage(typed, languages);
  return name === 'card-faces' ? readFrameFaces(typed, location.href) : { value: typed };
}

function tableFromAddress(): Table {
  const { given, fault } = readAddress(location, [...attributeNames, ...styleNames, 'lang'], {
    hasAnchors: false,
    advice: ADVICE,
  });
  if (fault) throw new Error(fault.message);
  const table = document.createElement(TAG);
  for (const [name, typed] of Object.entries(given)) {
    const { value = '', fault } = isBlank(typed) ? {} : readValue(name, typed);
    if (fault) throw new Error(`${name}: ${fault}`);
    if (styleNames.includes(name)) table.style.setProperty(styleProperty(name), value);
    else table.setAttribute(name, value);
  }
  return table;
}

async function openAddress(): Promise<void> {
  const address = location.href;
  try {
    const table = tableFromAddress();
    const language = table.lang || ENGLISH;
    // Waited for, so that no English shows first.
    document.documentElement.lang = (await loadLanguage(language)) ? language : ENGLISH;
    if (location.href === address) main.replaceChildren(table);
  } catch (error) {
    find('[data-reason]', notice).textContent = (error as Error).message;
    notice.hidden = false;
    main.replaceChildren(notice);
  }
}

addEventListener('hashchange', openAddress);
void openAddress();
