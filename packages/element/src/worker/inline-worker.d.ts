/** Vite builds such an import by itself, carries it as a string, and starts it from a blob. */
declare module '*?worker&inline' {
  const InlineWorker: new () => Worker;
  export default InlineWorker;
}
