import { html, nothing, type TemplateResult } from 'lit';
import { LANGUAGE_NAMES } from '../text/translate.ts';

export function group(title: string | null, ...rows: unknown[]): TemplateResult {
  return html`<section class="field">
    ${title ? html`<h3 class="caption">${title}</h3>` : nothing}
    <div class="group">${rows}</div>
  </section>`;
}

export const LANGUAGE_OPTIONS = [
  ['pt', LANGUAGE_NAMES.pt],
  ['en', LANGUAGE_NAMES.en],
] as const;

/** `steps`, with the stored value among them even if it was set elsewhere. */
export function stepsWith(value: number, steps: number[], label: (step: number) => string): [number, string][] {
  return [...new Set([...steps, value])].sort((a, b) => a - b).map((step) => [step, label(step)]);
}
