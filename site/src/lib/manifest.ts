import manifest from 'napoleon-solitaire/dist/custom-elements.json';
import { shortStyleName } from './style-names.ts';

/** An entry of the custom elements manifest, which the package's build makes from the element's source. */
interface ManifestItem {
  readonly name: string;
  readonly description?: string;
  readonly default?: string;
  readonly type?: { readonly text: string };
  readonly kind?: string;
  readonly attribute?: string;
  readonly fieldName?: string;
  readonly readonly?: boolean;
  readonly parameters?: readonly (ManifestItem & { readonly optional?: boolean })[];
  readonly return?: Pick<ManifestItem, 'type'>;
}

type Declaration = Record<
  'attributes' | 'members' | 'events' | 'cssParts' | 'cssProperties',
  ManifestItem[]
> & {
  readonly tagName?: string;
};

const { modules } = manifest as unknown as { modules: { declarations: Declaration[] }[] };

/** What the manifest says of `<napoleon-solitaire>`. */
export const elementManifest = modules
  .flatMap(({ declarations }) => declarations)
  .find(({ tagName }) => tagName === 'napoleon-solitaire')!;

export const attributeNames = elementManifest.attributes.map(({ name }) => name);

/** The short names of its custom properties. */
export const styleNames = elementManifest.cssProperties.map(({ name }) => shortStyleName(name));

export function signatureOf({ name, parameters = [], return: returned }: ManifestItem): string {
  const list = parameters.map((each) => `${each.name}${each.optional ? '?' : ''}: ${each.type?.text}`);
  return `${name}(${list.join(', ')}): ${returned?.type?.text ?? 'void'}`;
}
