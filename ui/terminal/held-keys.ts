/** Starts a new line in an agent's prompt without sending it. */
export const NEW_LINE = '\x1b\r';

/** An unseen field that takes the cursor while an agent is on its way, and keeps what is typed for it. */
export class HeldKeys {
  private readonly field = document.createElement('textarea');
  private readonly submitted: string[] = [];

  /** While a modal dialog is open, only a field inside it can have the cursor. */
  constructor(label: string, parent: Element = document.body) {
    this.field.ariaLabel = label;
    this.field.style.cssText = 'position: fixed; top: 0; opacity: 0; pointer-events: none';
    this.field.addEventListener('keydown', (event) => {
      if (event.key === 'Tab') event.preventDefault();
      if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.submitted.push(this.field.value);
      this.field.value = '';
    });
    parent.append(this.field);
    this.field.focus();
  }

  get hasCursor(): boolean {
    return (this.field.getRootNode() as Document | ShadowRoot).activeElement === this.field;
  }

  /** Hands the keys over at the moment the cursor leaves, which keeps them ahead of whatever is typed next. */
  onRelease(send: (data: string) => void): void {
    const release = (): void => {
      const keys = [...this.submitted.flatMap((line) => [line, '\r']), this.field.value];
      for (const data of keys.filter(Boolean)) send(data.replaceAll('\n', NEW_LINE));
      setTimeout(() => this.field.remove());
    };
    if (this.hasCursor) this.field.addEventListener('blur', release, { once: true });
    else release();
  }

  /** Gives the text back, for when there is no agent to take it. */
  abandon(): string {
    this.field.remove();
    return [...this.submitted, this.field.value].join(' ').trimStart();
  }
}
