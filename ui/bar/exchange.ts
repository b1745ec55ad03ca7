import { css, html, nothing, type TemplateResult } from 'lit';
import { Check, CircleAlert, CircleHelp, MessageCircleQuestion, type IconNode } from 'lucide';
import type { Exchange } from '../../app/protocol/views.ts';
import { icon } from '../parts/icon.ts';
import { phrases } from '../parts/phrases.ts';
import { t } from '../text/translate.ts';

const LOOKS: Record<Exchange['outcome'], [tone: string, icon: IconNode]> = {
  done: ['ready', Check],
  asked: ['waiting', MessageCircleQuestion],
  refused: ['fallen', CircleAlert],
  unknown: ['idle', CircleHelp],
};

/** What was heard, what was understood (when `inFull`) and what was done. */
export function renderExchange(
  { heard, understood, outcome, reply, examples }: Exchange,
  inFull: boolean,
): TemplateResult {
  const [tone, node] = LOOKS[outcome];
  return html`<div class="exchange" data-outcome=${outcome}>
    <span class="toned" data-tone=${tone} role="img" aria-label=${t().history.outcomes[outcome]}>${icon(node)}</span>
    <div class="grow">
      ${heard && !reply.includes(`“${heard}”`) ? html`<p class="heard small muted">“${heard}”</p>` : nothing}
      ${inFull && understood ? html`<p class="small muted">${t().history.understood}: ${understood}</p>` : nothing}
      <p class="reply">${reply}</p>
      ${examples.length > 0 ? phrases(examples) : nothing}
    </div>
  </div>`;
}

export const exchangeStyles = css`
  .exchange {
    display: flex;
    flex: 1;
    gap: 10px;
    min-width: 0;
    overflow-wrap: anywhere;
    > .toned {
      display: flex;
      padding-top: 1px;
    }
    .reply {
      white-space: pre-line;
    }
    .phrases {
      margin-top: 8px;
    }
  }
`;
