import { css, html, svg, type TemplateResult } from 'lit';
import type { Agent } from '../../agents/types.ts';
import type { PanelBox } from '../../app/protocol/commands.ts';
import { centreOf, type Point } from './geometry.ts';

/** The middles of the two sides that face each other, and the curve between them. */
function curve(from: PanelBox, to: PanelBox): { start: Point; end: Point; path: string } {
  const [a, b] = [centreOf(from), centreOf(to)];
  const sideways =
    Math.abs(b.x - a.x) - (from.width + to.width) / 2 > Math.abs(b.y - a.y) - (from.height + to.height) / 2;
  const [dx, dy] = sideways ? [Math.sign(b.x - a.x), 0] : [0, Math.sign(b.y - a.y)];
  const start = { x: a.x + (dx * from.width) / 2, y: a.y + (dy * from.height) / 2 };
  const end = { x: b.x - (dx * to.width) / 2, y: b.y - (dy * to.height) / 2 };
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const handles = sideways
    ? `${middle.x} ${start.y} ${middle.x} ${end.y}`
    : `${start.x} ${middle.y} ${end.x} ${middle.y}`;
  return { start, end, path: `M ${start.x} ${start.y} C ${handles} ${end.x} ${end.y}` };
}

/** A line from each caller (a full dot) to each colleague it brought (a ring). */
export function renderLinks(agents: Agent[], boxes: ReadonlyMap<string, PanelBox>): TemplateResult {
  const lines = agents.map(({ id, callerId }) => {
    const [from, to] = [boxes.get(callerId ?? ''), boxes.get(id)];
    if (!from || !to) return null;
    const { start, end, path } = curve(from, to);
    return svg`
      <path d=${path} />
      <circle class="caller" cx=${start.x} cy=${start.y} r="5" />
      <circle cx=${end.x} cy=${end.y} r="5" />
    `;
  });
  return html`<svg class="links" aria-hidden="true">${lines}</svg>`;
}

export const linkStyles = css`
  .links {
    position: absolute;
    z-index: 3;
    overflow: visible;
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    pointer-events: none;
    circle {
      fill: var(--surface);
    }
    .caller {
      fill: var(--accent);
    }
  }
`;
