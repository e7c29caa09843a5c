import { dirname } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { root } from './paths.ts';

const AS_FUNCTION = '?function';

/** A module and all that it imports, as the body of a default export that returns the module's own exports. */
async function wrapInFunction(entry: string): Promise<Rolldown.SourceDescription> {
  const [{ output }] = (await build({
    root,
    configFile: false,
    logLevel: 'warn',
    build: {
      lib: { entry, formats: ['iife'], name: 'bundled' },
      write: false,
      // The map's paths are relative to this folder, and will be read as relative to the entry.
      outDir: dirname(entry),
      emptyOutDir: false,
      target: 'es2022',
      minify: false,
      sourcemap: 'hidden',
      rolldownOptions: {
        output: { postBanner: 'export default function () {', postFooter: 'return bundled; }' },
      },
    },
  })) as [Rolldown.RolldownOutput];
  return { code: output[0].code, map: output[0].map?.toString() };
}

/** Gives the single file one copy of the solver, for both its worker and its main thread. */
export const solverOnce: Plugin = {
  name: 'solver-once',
  enforce: 'pre',
  resolveId(id, importer) {
    const isRunners = id === './runners.ts' && importer?.endsWith('/worker/connect.ts');
    return isRunners ? this.resolve('./single-file-runners.ts', importer) : undefined;
  },
  load: (id) => (id.endsWith(AS_FUNCTION) ? wrapInFunction(id.slice(0, -AS_FUNCTION.length)) : undefined),
};
