import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { createElement, type IconNode } from 'lucide';
import type { ShortcutAction } from '../../app/protocol/shortcuts.ts';
import { shortcutText } from '../keyboard/bindings.ts';

export function icon(node: IconNode): unknown {
  return guard([node], () => createElement(node, { class: 'icon', 'aria-hidden': 'true', 'stroke-width': 1.9 }));
}

/** A button that shows only an icon. */
export function toolButton(
  node: IconNode,
  label: string,
  onClick: (event: MouseEvent) => unknown,
  shortcut?: ShortcutAction,
): TemplateResult {
  const keys = shortcut && shortcutText(shortcut);
  return html`<button
    type="button"
    class="tool"
    aria-label=${label}
    title=${keys ? `${label} (${keys})` : label}
    @click=${onClick}
  >
    ${icon(node)}
  </button>`;
}
