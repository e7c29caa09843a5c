import { fileURLToPath } from 'node:url';
import { dev } from 'astro';

// Uses Astro's API, because the `astro` command may detach and leave the server running in the background.
await dev({ root: fileURLToPath(new URL('..', import.meta.url)) });
