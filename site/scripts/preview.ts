import { fileURLToPath } from 'node:url';
import { preview } from 'astro';

// Uses Astro's API, because the `astro` command may detach and leave the server running in the background.
await preview({ root: fileURLToPath(new URL('..', import.meta.url)) });
