/** The `storage-key` of the site's own tables. Players' games lie under it, so it may never change. */
export const STORAGE_KEY = 'napoleon-solitaire';
