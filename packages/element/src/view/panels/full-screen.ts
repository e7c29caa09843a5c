/** Full screen where the browser offers it, and otherwise the whole window, as on an iPhone. */
export class FullScreen {
  readonly #frame: HTMLElement;
  readonly #host: Element;

  constructor(frame: HTMLElement) {
    this.#frame = frame;
    this.#host = (frame.getRootNode() as ShadowRoot).host;
    frame.addEventListener('keydown', (event) => {
      const isFree = !event.defaultPrevented && !(event.target as Element).closest('dialog');
      if (event.key !== 'Escape' || !isFree || !this.#fillsWindow) return;
      event.preventDefault();
      this.stopFillingWindow();
    });
  }

  /** In a frame that forbids full screen, the window is only that frame, so filling it would do nothing. */
  get available(): boolean {
    const { fullscreenEnabled, defaultView } = this.#host.ownerDocument;
    return fullscreenEnabled || defaultView === defaultView?.top;
  }

  get active(): boolean {
    return (
      this.#fillsWindow || (!!this.#host.ownerDocument.fullscreenElement && this.#host.matches(':fullscreen'))
    );
  }

  get #fillsWindow(): boolean {
    return this.#frame.hasAttribute('popover');
  }

  async toggle(): Promise<void> {
    if (this.#fillsWindow) return this.stopFillingWindow();
    if (this.active) return this.#host.ownerDocument.exitFullscreen();
    try {
      await this.#host.requestFullscreen();
    } catch {
      // As a popover it is above everything, and free of any transformed ancestor.
      this.#frame.setAttribute('popover', 'manual');
      this.#frame.showPopover();
    }
  }

  stopFillingWindow(): void {
    this.#frame.removeAttribute('popover');
  }
}
