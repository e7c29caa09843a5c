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
    // An import that is not followed could hide a circle.
    {
      name: 'unresolved',
      severity: 'error',
      from: {},
      // Only React's types are installed.
      to: { couldNotResolve: true, pathNot: ['^react$', '^astro:', '\\?raw$'] },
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
