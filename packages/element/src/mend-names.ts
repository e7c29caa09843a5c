import { attributeNames } from './core/config/attributes.ts';
import { namesIn } from './core/config/unknown-attributes.ts';

/** Gives a tag the attributes that a no-break space has hidden. Only the table's own, so none gets past a sanitiser. */
export function mendNames(tag: Element): void {
  for (const { name, value } of [...tag.attributes]) {
    const written = namesIn(name);
    for (const own of written.filter((each) => each !== name && [...attributeNames, 'lang'].includes(each))) {
      tag.removeAttribute(name);
      tag.setAttribute(own, own === written.at(-1) ? value : '');
    }
  }
}
