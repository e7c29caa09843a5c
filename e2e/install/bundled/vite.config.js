export default {
  build: { rolldownOptions: { input: 'main.js', output: { entryFileNames: 'main.js' } } },
  base: './',
};
