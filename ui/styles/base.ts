import { css } from 'lit';
import { buttonStyles } from './buttons.ts';

/** The reset, text helpers and buttons that every element shares. */
export const baseStyles = css`
  * {
    box-sizing: border-box;
    scrollbar-width: thin;
  }
  [hidden] {
    display: none !important;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  pre {
    margin: 0;
    padding: 0;
    font: inherit;
    list-style: none;
  }
  h1,
  h2,
  h3,
  strong {
    font-weight: 600;
  }
  code,
  pre {
    font: var(--text-s) / 1.55 var(--mono);
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  svg.icon {
    flex: none;
    width: var(--icon, 16px);
    height: var(--icon, 16px);
  }

  .row {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .cut {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .muted {
    color: var(--ink-3);
  }
  .small {
    font-size: var(--text-s);
  }
  .problem {
    color: var(--danger);
  }
  .caption {
    color: var(--ink-3);
    font-size: var(--text-s);
    font-weight: 500;
  }
  .floating {
    border-radius: var(--radius-l);
    background: var(--raised);
    box-shadow: var(--shadow-l);
  }
  .for-readers {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  [data-tone] {
    --tone: var(--ink-3);
  }
  [data-tone='working'] {
    --tone: var(--working);
  }
  [data-tone='ready'] {
    --tone: var(--ready);
  }
  [data-tone='waiting'] {
    --tone: var(--waiting);
  }
  [data-tone='fallen'] {
    --tone: var(--danger);
  }
  .toned {
    color: var(--tone);
  }
  .badge {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 5px;
    color: var(--tone);
    font-size: var(--text-s);
    font-weight: 500;
    white-space: nowrap;
    --icon: 14px;
  }

  ${buttonStyles}

  .keys {
    display: inline-flex;
    flex: none;
    gap: 3px;
    vertical-align: middle;
  }
  kbd {
    min-width: 19px;
    padding: 0 5px;
    border-radius: 4px;
    box-shadow: inset 0 0 0 1px var(--line-strong);
    color: var(--ink-3);
    font: 500 11px / 19px var(--font);
    text-align: center;
  }
  input.bare {
    flex: 1;
    min-width: 0;
    height: 100%;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    color: var(--ink);
    font: inherit;
  }
  ::placeholder {
    color: var(--ink-3);
  }
  progress {
    width: 120px;
    height: 4px;
    overflow: hidden;
    border: 0;
    border-radius: 2px;
    background: var(--pressed);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 6px;
    }
  }
`;
