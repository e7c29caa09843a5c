/** Calls `update` now and whenever a form's values change. The form is never sent anywhere. */
export function onFormValues(form: HTMLFormElement, update: () => void): void {
  form.addEventListener('input', update);
  form.addEventListener('submit', (event) => event.preventDefault());
  // The fields are cleared only after this event.
  form.addEventListener('reset', () => setTimeout(update));
  // After Back, the browser may restore the old values without an input event.
  addEventListener('pageshow', update);
  update();
}
