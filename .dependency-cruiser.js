// `npm run lint` fails for a circle of imports, and for one that breaks the element's layers.
const element = '^packages/element/src';

// The core's folders, from the lowest up. Each may import only those before it.
const layers = [
  'words',
  'game',
  'daily',
  'text',
  'config',
  'storage',
  'table',
  'play',
  'advice',
  'history',
  'model',
];

export default {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'core-has-no-dom',
      severity: 'error',
      from: { path: `${element}/core/` },
      to: { path: [`${element}/view/`, 'node_modules/lit'] },
    },
    ...layers.slice(0, -1).map((layer, at) => ({
      name: `${layer}-imports-only-lower-layers`,
      severity: 'error',
      from: { path: `${element}/core/${layer}/` },
      to: { path: `${element}/core/(${layers.slice(at + 1).join('|')})` },
    })),
    // The site is a user of the package like any other. Only its dev server is told where the source is.
    {
      name: 'site-uses-the-package',
      severity: 'error',
      from: { path: '^site/', pathNot: '^site/build/package-from-source\\.ts$' },
      to: { path: '^(packages|scripts)/' },
    },
    {
      name: 'site-uses-only-exports',
      severity: 'error',
      from: { path: '^site/' },
      to: { path: '^dist/', dependencyTypes: ['local'] },
    },
    // An import that is not followed could hide a circle.
    {
      name: 'unresolved',
      severity: 'error',
      from: {},
      // The element has only React's types, which are found before React itself and cannot be followed.
      to: { couldNotResolve: true, pathNot: ['^react(/|$)', '^astro:', '\\?raw$'] },
    },
  ],
  options: {
    // Counts imports of types too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules|^dist/' },
    exclude: { path: '^site/(dist|\\.astro)/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
