import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeEntries } from './entry-types.ts';

/** Lines by the name of their file. Each line is one thing that a user may rely on. */
export type Report = Record<string, string[]>;

interface Named {
  readonly name: string;
}

interface ElementManifest {
  readonly tagName?: string;
  readonly members: readonly Named[];
  readonly attributes: readonly (Named & { readonly fieldName: string })[];
  readonly events: readonly Named[];
  readonly cssParts: readonly Named[];
  readonly cssProperties: readonly Named[];
}

const ENTRIES = { messages: './messages', engine: './engine', solver: './solver', element: '.' };

/** The element's own error codes, which no type lists. Each is also the key of its message. */
const ELEMENT_ERROR = /^(import-.+|save-damaged|save-newer|storage-unavailable|load-failed)$/;

function describeMessage([key, wording]: [string, string]): string {
  const placeholders = new Set(wording.match(/\{\w+\}/g)?.sort());
  return ['message', key, ...placeholders].join(' ');
}

/** Reads the built package in a folder as a user meets it: by its exports, types, manifest and running code. */
export async function describePackage(folder: string): Promise<Report> {
  if (!existsSync(join(folder, 'dist')))
    throw new Error('There is no dist/ to read. Build the package first.');
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const { exports, customElements } = JSON.parse(read('package.json'));
  const entries = Object.entries(ENTRIES);
  const { globals, ...types } = describeEntries(
    Object.fromEntries(entries.map(([name, path]) => [name, join(folder, exports[path].types)])),
  );
  const modules = Object.fromEntries(
    await Promise.all(
      entries.map(async ([name, path]) => [
        name,
        await import(pathToFileURL(join(folder, exports[path].default)).href),
      ]),
    ),
  );
  const { engine, solver, messages, element } = modules;

  const manifest: ElementManifest = JSON.parse(read(customElements))
    .modules.flatMap(({ declarations }: { declarations: ElementManifest[] }) => declarations)
    .find(({ tagName }: ElementManifest) => tagName);
  const script = read(exports['./dist/napoleon-solitaire.js']);
  const observed: string[] = element.NapoleonSolitaire.observedAttributes;
  const optionError = (options: object): Promise<string> =>
    solver
      .solve(engine.createGame({ deal: 1 }), options)
      .catch(({ name, code }: Error & { code: string }) => `error ${code}, from solve, as a ${name}`);

  const report: Report = {
    ...Object.fromEntries(
      entries.map(([name]) => [
        name,
        [...Object.keys(modules[name]).map((value) => `${value} is a value`), ...types[name]!],
      ]),
    ),
    names: [
      ...Object.entries<string | { default: string }>(exports).map(
        ([path, target]) => `export ${path} is ${typeof target === 'string' ? target : target.default}`,
      ),
      ...globals!.map((line) => `global ${line}`),
      `tag ${manifest.tagName}`,
      ...manifest.attributes
        .filter(({ name }) => observed.includes(name))
        .map(({ name, fieldName }) => `attribute ${name} sets ${fieldName}`),
      ...manifest.members.map(({ name }) => `member ${name}`),
      ...manifest.events.map(({ name }) => `event ${name}`),
      ...manifest.cssParts.map(({ name }) => `part ${name}`),
      ...manifest.cssProperties.filter(({ name }) => script.includes(name)).map(({ name }) => `css ${name}`),
      ...engine.variants.map(({ id }: { id: string }) => `variant ${id}`),
      ...Object.keys({ ...engine.refusalWording, ...engine.inputWording }).map((code) => `error ${code}`),
      ...Object.keys(messages.defaultMessages)
        .filter((key) => ELEMENT_ERROR.test(key))
        .map((code) => `error ${code}, from the element`),
      await optionError({ timeLimit: 'long' }),
      await optionError({ noSuchOption: 1 }),
      ...Object.entries<string>(messages.defaultMessages).map(describeMessage),
    ],
  };
  return Object.fromEntries(
    Object.entries(report).map(([name, lines]) => [name, [...new Set(lines)].sort()]),
  );
}
