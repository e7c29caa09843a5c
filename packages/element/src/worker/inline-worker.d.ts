/** Vite builds such an import by itself, carries it as a string, and starts it from a blob. */
declare module '*?worker&inline' {
  const InlineWorker: new () => Worker;
  export default InlineWorker;
}

/** The build wraps the module, with all that it imports, in a function that refers to nothing outside itself. */
declare module '*/serve.ts?function' {
  export default function load(): typeof import('./serve.ts');
}
