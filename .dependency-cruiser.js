// `npm run lint` fails for a circle of imports, and for one that breaks the element's layers.
const element = '^packages/element/src';

export default {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'core-has-no-dom',
      severity: 'error',
      from: { path: `${element}/core/` },
      to: { path: [`${element}/view/`, 'node_modules/lit'] },
    },
    // The view gets state and commands from the model. These are the parts behind them, which can be written to.
    {
      name: 'view-only-reads',
      severity: 'error',
      from: { path: `${element}/view/` },
      to: {
        path: [
          `${element}/core/(parts|config/configuration|play/(controller|hand)|notices/(notices|announcer))\\.ts$`,
          `${element}/core/(advice/|play/dealer|storage/(keeper|result-recorder|guarded-store|saved-settings|backup))`,
        ],
      },
    },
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
    {
      name: 'text-is-low',
      severity: 'error',
      from: { path: `${element}/core/text/` },
      to: { path: element, pathNot: `${element}/core/(text|daily)/` },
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
