import { css } from 'lit';

export const panelStyles = css`
  :host {
    display: block;
    contain: size layout style;
  }
  section {
    --edge: var(--line);
    --edge-width: 1px;
    --tint: var(--surface-2);
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    border-radius: var(--radius-m);
    background: var(--surface);
    box-shadow:
      0 0 0 var(--edge-width) var(--edge),
      var(--shadow-s);
  }
  section:is([data-tone='waiting'], [data-tone='fallen']) {
    --edge: var(--signal);
    --edge-width: 2px;
    --tint: color-mix(in srgb, var(--signal) 13%, var(--surface));
  }
  [data-tone='waiting'] {
    --signal: var(--waiting-fill);
  }
  [data-tone='fallen'] {
    --signal: var(--danger);
    --tint: color-mix(in srgb, var(--signal) 8%, var(--surface));
  }
  :host([selected]) section {
    outline: 2px solid color-mix(in srgb, var(--accent) 55%, transparent);
    outline-offset: calc(var(--edge-width) * 2 - 2px);
  }
  :host([selected]) section:has(el-terminal:focus-within) {
    outline-color: var(--accent);
  }

  .header,
  .full > el-situation,
  .stopped,
  .face {
    zoom: var(--text-scale);
  }
  .header {
    flex: none;
    gap: 10px;
    height: calc(36px / var(--text-scale));
    padding: 0 4px 0 14px;
    border-bottom: 1px solid var(--line);
    background: var(--tint);
    cursor: grab;
  }
  h2 {
    flex: none;
    max-width: 40%;
    font-size: 14px;
    letter-spacing: -0.01em;
  }
  .cli {
    max-width: 30%;
  }
  .branch {
    flex: 0 1 auto;
    min-width: 0;
    max-width: 22%;
    height: 24px;
    font-weight: 400;
    --icon: 13px;
  }
  .tools {
    display: flex;
    --icon: 14px;
  }
  .tools > .tool,
  el-menu::part(button) {
    width: 26px;
    height: 24px;
    padding: 0;
    color: var(--ink-3);
  }
  .body {
    flex: 1;
    min-height: 0;
  }
  el-terminal {
    height: 100%;
  }
  .full > el-situation {
    flex: none;
    height: calc(38px / var(--text-scale));
    padding: 0 14px;
    border-top: 1px solid var(--line);
    background: var(--tint);
  }
  .grip {
    position: absolute;
    right: 0;
    bottom: 0;
    width: 14px;
    height: 14px;
    cursor: nwse-resize;
    &::after {
      content: '';
      position: absolute;
      inset: 3px;
      border: solid var(--line-strong);
      border-width: 0 2px 2px 0;
      border-radius: 0 0 7px;
      opacity: 0;
      transition: opacity var(--quick);
    }
  }
  section:hover .grip::after {
    opacity: 1;
  }

  .stopped {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 12px;
    height: 100%;
    padding: 16px 32px;
    color: var(--ink-3);
    text-align: center;
    --icon: 26px;
    p {
      max-width: 340px;
    }
    pre {
      max-width: 100%;
      max-height: 45%;
      overflow: auto;
      padding: 8px 12px;
      border-radius: var(--radius-s);
      background: var(--hover);
      color: var(--ink-2);
      text-align: start;
      white-space: pre-wrap;
      user-select: text;
    }
  }

  .card {
    border-radius: 22px;
    --edge-width: 2px;
  }
  section.card:is([data-tone='waiting'], [data-tone='fallen']) {
    --edge-width: 4px;
    background: var(--tint);
  }
  .card:is([data-tone='sleeping'], [data-tone='exited']) {
    background: var(--stage);
    h2 {
      color: var(--ink-3);
    }
  }
  :host([selected]) .card {
    outline-width: 4px;
  }
  .face {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container-type: size;
    padding: 9px 14px 12px;
    cursor: grab;
    h2 {
      flex: 0 1 auto;
      max-width: none;
      font-size: 17px;
    }
    .cli {
      max-width: none;
      padding-top: 3px;
    }
    .tool {
      margin-right: -8px;
      opacity: 0;
      --icon: 14px;
    }
    &:hover .tool,
    .tool:focus-visible {
      opacity: 1;
    }
    el-situation {
      flex: 1;
      min-height: 0;
      margin-top: 8px;
    }
  }
  @container (max-width: 210px) {
    .face .cli {
      visibility: hidden;
    }
  }
  @container (max-height: 84px) {
    .face el-situation {
      display: none;
    }
  }
`;
