import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
// The test copies this out of docs/portal.md.
import { Portal } from '../snippets/portal-1.tsx';

for (const id of ['casual', 'competition'])
  createRoot(document.getElementById(id)).render(
    createElement(Portal, { competition: id === 'competition' }),
  );
