import { findVariant, kebabCase, settingNames } from 'napoleon-solitaire/engine';
import type { Attributes } from '../lib/attributes.ts';
import { checkAttributes } from '../lib/check-tag.ts';
import { settingInWords } from '../lib/settings-in-words.ts';
import { find, findAll } from './dom.ts';
import { onFormValues } from './forms.ts';
import { showSnippet } from './snippet.ts';
import { setAttributes, tableIn } from './tables.ts';

type Control = HTMLInputElement | HTMLSelectElement;

const valueOf = (control: Control): string => control.value.trim();

function readAttributes(controls: Control[]): Attributes {
  const entries = controls.flatMap((control) => {
    if (control.type === 'checkbox') return (control as HTMLInputElement).checked ? [[control.name, '']] : [];
    return valueOf(control) ? [[control.name, valueOf(control)]] : [];
  });
  return Object.fromEntries(entries);
}

/** A custom property accepts any value, so test the value on a standard property of the same kind. */
function isValidStyle(control: Control): boolean {
  const isColour = !!control.closest('.colour');
  const property = isColour ? 'color' : control.name.endsWith('font') ? 'font-family' : 'height';
  return !valueOf(control) || CSS.supports(property, valueOf(control));
}

/** Marks the values that are not CSS, and returns the rest as a `style` attribute. */
function readStyle(controls: Control[]): Attributes {
  for (const control of controls) {
    const fault = `${control.labels![0]!.textContent}: "${valueOf(control)}" is not a CSS value for it, so it is left out.`;
    control.setCustomValidity(isValidStyle(control) ? '' : fault);
  }
  const chosen = controls.filter((control) => valueOf(control) && control.validity.valid);
  const style = chosen.map((control) => `${control.name}: ${valueOf(control)}`).join('; ');
  return style ? { style } : {};
}

function faultIn(attributes: Attributes): string {
  try {
    checkAttributes(attributes);
    return '';
  } catch (error) {
    return `This tag will show an error. ${(error as Error).message}`;
  }
}

/** Shows the chosen game's own value as the default of each rule's control. */
function showUsualRules(form: HTMLFormElement, variant: string): void {
  const { rules } = findVariant(variant);
  for (const name of settingNames) {
    const control = find<Control>(`[name=${kebabCase(name)}]`, form);
    if (control instanceof HTMLInputElement) control.placeholder = `${rules[name]} (usual)`;
    else control.options[0]!.text = `${settingInWords(rules, name)} (usual)`;
  }
}

/** Keeps the builder's table and its tag in step with its form. */
export function wireBuilder(builder: HTMLElement): void {
  const form = find<HTMLFormElement>('form', builder);
  const attributeControls = findAll<Control>('[name]:not([data-style])', form);
  const styleControls = findAll<Control>('[data-style]', form);
  // The preview is never saved: each letter typed as a storage key would leave a save of its own.
  const previewedNames = [...attributeControls.map(({ name }) => name), 'style'].filter(
    (name) => name !== 'storage-key',
  );

  function update(): void {
    const attributes = { ...readAttributes(attributeControls), ...readStyle(styleControls) };
    showUsualRules(form, attributes.variant!);
    setAttributes(tableIn(builder), previewedNames, attributes);
    showSnippet(find('#snippet', builder), attributes);
    const faults = [faultIn(attributes), ...styleControls.map((control) => control.validationMessage)];
    find('[data-faults]', builder).textContent = faults.filter(Boolean).join(' ');
  }

  for (const picker of findAll<HTMLInputElement>('[type=color]', form)) {
    const field = picker.previousElementSibling as HTMLInputElement;
    picker.addEventListener('input', () => (field.value = picker.value));
    field.addEventListener('input', () => {
      if (/^#[\da-f]{6}$/i.test(valueOf(field))) picker.value = valueOf(field);
    });
  }
  onFormValues(form, update);
}
