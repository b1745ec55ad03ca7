import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

interface Labelled {
  name: string;
  hint?: string;
}

interface Choice<T> {
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange: (value: T) => void;
  disabled?: boolean;
}

export function nameAndHint({ name, hint }: Labelled): TemplateResult {
  return html`<span class="grow"
    ><span class="name">${name}</span>${hint ? html`<span class="hint">${hint}</span>` : nothing}</span
  >`;
}

/** One line of a settings group. Clicking its words reaches the control. */
export function settingRow(labelled: Labelled, control: TemplateResult): TemplateResult {
  return html`<label class="setting">${nameAndHint(labelled)}${control}</label>`;
}

/** A button that shows words. `look` is its classes. */
export function button(label: unknown, onClick: (event: MouseEvent) => unknown, look = 'button'): TemplateResult {
  return html`<button type="button" class=${look} @click=${onClick}>${label}</button>`;
}

export function toggle(
  on: boolean,
  onChange: (on: boolean) => void,
  more: { label?: string; disabled?: boolean } = {},
): TemplateResult {
  return html`<input
    type="checkbox"
    role="switch"
    aria-label=${more.label ?? nothing}
    .checked=${live(on)}
    ?disabled=${more.disabled}
    @change=${() => onChange(!on)}
  />`;
}

export function dropdown<T>({ value, options, onChange, disabled }: Choice<T>): TemplateResult {
  const choose = (event: Event): void => {
    const option = options[(event.target as HTMLSelectElement).selectedIndex];
    if (option) onChange(option[0]);
  };
  return html`<select ?disabled=${disabled} @change=${choose}>
    ${options.map(([option, label]) => html`<option .selected=${live(option === value)}>${label}</option>`)}
  </select>`;
}

export function segments<T>(name: string, { value, options, onChange }: Choice<T>): TemplateResult {
  const segment = ([option, label]: readonly [T, string]): TemplateResult =>
    html`<label
      ><input
        type="radio"
        name=${name}
        .checked=${live(option === value)}
        @change=${() => onChange(option)}
      />${label}</label
    >`;
  return html`<div class="segments" role="radiogroup" aria-label=${name}>${options.map(segment)}</div>`;
}

/** Reports its text when the user leaves it or presses Enter. */
export function textField(value: string, onChange: (value: string) => void, placeholder = ''): TemplateResult {
  return html`<input
    spellcheck="false"
    placeholder=${placeholder}
    .value=${value}
    @change=${(event: Event) => onChange(valueOf(event).trim())}
  />`;
}

/** Wraps a form's submit handler, so that the page stays put. */
export function onSubmit(
  handler: (fields: Record<string, string>, form: HTMLFormElement) => unknown,
): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    handler(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
  };
}

/** The second click of a double click must not land on the question or panel that the first one uncovered. */
export function firstClickOnly(handler: () => unknown): (event: MouseEvent) => unknown {
  return (event) => event.detail < 2 && handler();
}

/** Where Up or Down leads in a list that wraps around; `null` for any other key. */
export function arrowTarget(event: KeyboardEvent, index: number, length: number): number | null {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return null;
  event.preventDefault();
  return event.key === 'ArrowDown' ? (index + 1) % length : (Math.max(index, 0) + length - 1) % length;
}

/** Moves the keyboard focus along `selector`'s elements with Up and Down. */
export function roveWithArrows(event: KeyboardEvent, root: ParentNode, selector: string): void {
  const items = [...root.querySelectorAll<HTMLElement>(selector)];
  const target = arrowTarget(event, items.indexOf(event.target as HTMLElement), items.length);
  if (target !== null) items[target]?.focus();
}
