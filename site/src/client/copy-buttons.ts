// Makes each button with `data-copy` copy what that selector finds, and report in the element after it.
import { copyFrom } from './clipboard.ts';
import { find, findAll } from './dom.ts';

for (const button of findAll('[data-copy]')) {
  const status = button.nextElementSibling!;
  button.addEventListener('click', async () => {
    status.textContent = await copyFrom(find(button.dataset.copy!));
  });
  button.addEventListener('blur', () => (status.textContent = ''));
}
