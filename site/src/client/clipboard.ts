/**
 * Copies the text of a field or a block, and returns a message for the reader.
 * Where the browser forbids copying, it selects the text instead.
 */
export async function copyFrom(source: HTMLElement): Promise<string> {
  const isField = source instanceof HTMLTextAreaElement || source instanceof HTMLInputElement;
  try {
    await navigator.clipboard.writeText(isField ? source.value : source.textContent);
    return 'Copied.';
  } catch {
    if (isField) source.select();
    else getSelection()?.selectAllChildren(source);
    return 'Selected: copy it by hand.';
  }
}
