import { defineHastPlugin, type HastNode } from 'satteri';
import { splitAtCards } from '../../src/lib/cards.ts';

/** Marks up cards such as 7♥ in prose. */
export const cardNames = defineHastPlugin({
  name: 'card-names',
  text(node, context) {
    const parent = context.parent(node);
    // Leave code alone. The only spans in Markdown come from syntax highlighting.
    if (parent.type === 'element' && ['code', 'span'].includes(parent.tagName)) return;
    const parts = splitAtCards(node.value);
    if (parts.length === 1) return;
    const nodes = parts.map(({ text, attributes }): HastNode => {
      const words = { type: 'text', value: text } as const;
      return attributes
        ? { type: 'element', tagName: 'span', properties: attributes, children: [words] }
        : words;
    });
    context.replaceNode(node, nodes);
  },
});
