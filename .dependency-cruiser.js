// `pnpm check:imports` fails for a circle of imports.
export default {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    // An import that is not followed could hide a circle.
    {
      name: 'unresolved',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: ['^astro:', '\\?raw$'] },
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
