/** The script of `/frame/`: puts the table that the address describes on the page, or says what is wrong. */
import { readAddress } from '../lib/address.ts';
import { styleProperty } from '../lib/style-names.ts';
import { find } from './dom.ts';
import { readStyleValue } from './style-values.ts';
import { type Table, TAG } from './tables.ts';

const main = find('main');
const notice = find('[role=alert]');
const attributeNames = main.dataset.attributes!.split(' ');
const styleNames = main.dataset.styles!.split(' ');

/** Throws for a value that the frame refuses. The table checks its own attributes, and shows its own error. */
function tableFromAddress(): Table {
  const { given, fault } = readAddress(location, [...attributeNames, ...styleNames]);
  if (fault) throw new Error(fault.message);
  const table = document.createElement(TAG);
  for (const [name, typed] of Object.entries(given)) {
    if (attributeNames.includes(name)) table.setAttribute(name, typed);
    else if (typed.trim()) {
      const { value, fault } = readStyleValue(name, typed);
      if (!value) throw new Error(`${name}: ${fault}`);
      table.style.setProperty(styleProperty(name), value);
    }
  }
  return table;
}

function openAddress(): void {
  try {
    main.replaceChildren(tableFromAddress());
  } catch (error) {
    find('[data-reason]', notice).textContent = (error as Error).message;
    notice.hidden = false;
    main.replaceChildren(notice);
  }
}

addEventListener('hashchange', openAddress);
openAddress();
