/** The languages that come with the package besides English, each under its own name. Their wording is in `locales/`. */
export const shippedLanguages: readonly { readonly tag: string; readonly name: string }[] = [
  { tag: 'de', name: 'Deutsch' },
  { tag: 'es', name: 'Español' },
  { tag: 'fr', name: 'Français' },
];
