import type { Snapshot } from 'napoleon-solitaire';
import { nameKey } from 'napoleon-solitaire/engine';
import { readAddress } from 'napoleon-solitaire/text';
import { type Attributes, omitAttributes } from '../../lib/attributes.ts';
import { withChosenGame } from '../../lib/builder-making.ts';
import {
  type Design,
  type Format,
  formats,
  frameHeight,
  outputHtml,
  tagAttributes,
} from '../../lib/builder-output.ts';
import type { Painter } from '../../lib/contrast.ts';
import { listOf } from '../../lib/words.ts';
import { find, findAll } from '../dom.ts';
import { loadLanguage } from '../language.ts';
import { showHtml } from '../snippet.ts';
import { tableIn } from '../tables.ts';
import { colourWarnings, pictureWarnings, readForm } from './design.ts';
import { Fields } from './fields.ts';
import { Making } from './making.ts';
import { painterOf } from './painter.ts';
import { Preview } from './preview.ts';
import { tableErrors } from './table-errors.ts';

/** The name in the address for the format. All its other names are those of the fields, as in `/frame/`. */
const OUTPUT = 'output';

/** What an entry in the history holds beside its address. */
interface Entry {
  /** The game on the preview, with what has been played on it. */
  readonly game?: Snapshot;
  readonly isFree?: boolean;
}

/** Keeps the builder's form, preview, output and address in step. */
export class Builder {
  readonly #root: HTMLElement;
  readonly #fields: Fields;
  readonly #preview: Preview;
  readonly #making: Making;
  readonly #formatButtons: HTMLInputElement[];
  #address = '';

  constructor(root: HTMLElement) {
    const form = find<HTMLFormElement>('form', root);
    this.#root = root;
    this.#fields = new Fields(form);
    this.#formatButtons = findAll(`[name=${OUTPUT}]`, root);
    this.#preview = new Preview(tableIn(root), {
      played: () => this.#noteGame(),
      chose: (name, value) => {
        this.#fields.set(name, value);
        this.#update();
      },
      choseGame: (game) => {
        // A step in the history, since it may replace moves and comments. The table stays, and keeps the focus.
        history.pushState(null, '', this.#address);
        this.#fields.setAll(withChosenGame(this.#fields.values, game));
        this.#update();
      },
    });
    this.#making = new Making(find('[data-making]', root), {
      made: (values) => this.#goTo(values),
      freedomChanged: () => {
        this.#preview.renew();
        this.#update();
      },
    });

    form.addEventListener('submit', (event) => event.preventDefault());
    form.addEventListener('input', ({ target }) => {
      this.#preview.release((target as HTMLInputElement).name);
      this.#update();
    });
    for (const button of this.#formatButtons) button.addEventListener('input', () => this.#update());
    find('[data-start-again]', root).addEventListener('click', () => this.#goTo({}));
    addEventListener('popstate', () => this.#openAddress());
    this.#openAddress();
  }

  get #format(): Format {
    return this.#formatButtons.find(({ checked }) => checked)!.value as Format;
  }

  #openAddress(): void {
    const isJumpInPage = location.hash && document.getElementById(location.hash.slice(1));
    if (isJumpInPage && this.#address) return this.#noteGame();
    const { game, isFree = false }: Entry = history.state ?? {};
    const { given, fault } = readAddress(location, [...this.#fields.names, OUTPUT]);
    const format = this.#formatButtons.find(({ value }) => value === nameKey(given[OUTPUT]));
    (format ?? this.#formatButtons[0]!).checked = true;
    find('[data-bad-address]', this.#root).textContent = fault
      ? `${fault.message} The rest is filled in.`
      : '';
    this.#fields.setAll(given);
    this.#making.isFree = isFree;
    this.#preview.renew();
    this.#update();
    if (game) this.#preview.restore(game);
  }

  /** Replaces what is in the form as a new step in the history, so that Back undoes it. */
  #goTo(values: Attributes): void {
    history.pushState(null, '', this.#addressOf(values));
    this.#openAddress();
  }

  /** Not a link's form, with commas between its moves: each field must come back as it was typed. */
  #addressOf(values: Attributes): string {
    const pairs = new URLSearchParams(values);
    if (this.#format !== 'tag') pairs.set(OUTPUT, this.#format);
    return `${location.pathname}#${pairs}`;
  }

  /** Brings the history's entry, and the buttons that depend on the game, up to date. */
  #noteGame(): void {
    const game = this.#preview.snapshot;
    this.#making.offer(this.#fields.values, game);
    try {
      history.replaceState({ game, isFree: this.#making.isFree } satisfies Entry, '', this.#address);
    } catch {
      // Browsers refuse a flood of these, as from a drag across a colour picker.
      setTimeout(() => this.#noteGame(), 1000);
    }
  }

  #update(): void {
    const { design, game, faults } = readForm(this.#fields, this.#format);
    const paint = painterOf({ ...this.#fields.defaultColours, ...design.styles });
    if (game) this.#fields.showUsualRules(game.rules);
    this.#address = this.#addressOf(this.#fields.values);
    if (design.attributes.lang) void loadLanguage(design.attributes.lang);
    this.#preview.show(this.#previewAttributes(design));
    this.#showColours(design, paint);
    this.#showOutput(design);
    this.#noteGame();
    const errors = tableErrors(omitAttributes(tagAttributes(design), ['lang', 'storage-key']));
    this.#showNotes(errors, faults, {
      ...colourWarnings(design, paint),
      ...pictureWarnings(design, this.#format),
    });
  }

  #previewAttributes(design: Design): Attributes {
    const styles =
      this.#format === 'iframe' ? { ...design.styles, height: frameHeight(design) } : design.styles;
    // Each letter typed as a storage key would leave a save of its own.
    return this.#making.previewOf(omitAttributes(tagAttributes({ ...design, styles }), ['storage-key']));
  }

  #showColours({ attributes: { theme } }: Design, paint: Painter): void {
    const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    this.#fields.showColours((name) => {
      const levels = paint(isDark ? 'dark' : 'light', name);
      return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
    });
  }

  #showOutput(design: Design): void {
    const html = outputHtml(this.#format, design, location.href);
    showHtml(find('#snippet', this.#root), html);
    find('[data-copy]', this.#root).textContent = formats[this.#format].copy;
    const download = find<HTMLAnchorElement>('a[download]', this.#root);
    download.hidden = this.#format !== 'file';
    download.href = `data:text/html;charset=utf-8,${encodeURIComponent(html.toWellFormed())}`;
  }

  /** The table's `errors` take its place, whereas the form's `faults` are left out of the output. */
  #showNotes(errors: Attributes, faults: Attributes, warnings: Attributes): void {
    this.#fields.showNotes({ ...faults, ...errors }, warnings);
    const [stopping, leftOut, doubtful] = [errors, faults, warnings].map((notes) =>
      listOf(this.#fields.labelsOf(Object.keys(notes)).map((label) => `“${label}”`)),
    );
    const caution = [
      stopping && `Fix ${stopping}, or readers will see an error in place of the table.`,
      leftOut && `${stopping ? 'Also fix' : 'Fix'} ${leftOut}, left out for now.`,
      doubtful && `Read the warning under ${doubtful}.`,
    ];
    find('[data-caution]', this.#root).textContent = caution.filter(Boolean).join(' ');
  }
}
