/** The script of `/frame/`: puts the table that the address describes on the page, or says what is wrong. */
import { ENGLISH } from '../lib/language-names.ts';
import { find } from './dom.ts';
import { framedTable, type Vocabulary } from './framed-table.ts';
import { loadLanguage } from './language.ts';

const main = find('main');
const notice = find('[role=alert]');
const known = JSON.parse(main.dataset.vocabulary!) as Vocabulary;

async function openAddress(): Promise<void> {
  const address = location.href;
  try {
    const table = framedTable(location, known);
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
