import { html, type TemplateResult } from 'lit';
import { draft, goToCommandBar } from '../state/view-state.ts';
import { button } from './controls.ts';

/** Sentences to try. A click puts one in the command bar, where its meaning shows before anything runs. */
export function phrases(sentences: string[]): TemplateResult {
  const offer = (sentence: string): void => {
    draft.value = sentence;
    goToCommandBar();
  };
  return html`<div class="phrases">
    ${sentences.map((sentence) => button(sentence, () => offer(sentence), 'phrase'))}
  </div>`;
}
