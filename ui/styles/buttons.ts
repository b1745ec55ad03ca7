import { css } from 'lit';

export const buttonStyles = css`
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 6px;
    padding: 0;
    border: 0;
    border-radius: var(--radius-s);
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
    transition:
      background-color var(--quick),
      color var(--quick);
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  .button,
  .quiet {
    justify-content: center;
    height: 28px;
    padding: 0 10px;
    font-weight: 500;
    white-space: nowrap;
    --icon: 14px;
  }
  .button {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--line-strong);
    color: var(--ink);
  }
  .button:hover:enabled {
    background: color-mix(in srgb, var(--ink) 7%, var(--raised));
  }
  .button.primary,
  .button.danger,
  .button.attention {
    background: var(--fill);
    box-shadow: none;
    color: var(--on-ink);
    &:hover:enabled {
      background: color-mix(in srgb, var(--fill) 88%, var(--surface));
    }
  }
  .button.primary {
    --fill: var(--ink);
  }
  .button.danger {
    --fill: var(--danger);
  }
  .button.attention {
    --fill: var(--waiting-fill);
    color: var(--on-waiting);
  }
  .quiet {
    padding: 0 8px;
    color: var(--ink-2);
  }
  .tool {
    justify-content: center;
    width: 28px;
    height: 28px;
    color: var(--ink-3);
  }
  :is(.quiet, .tool):is(:hover:enabled, [aria-expanded='true']) {
    background: var(--hover);
    color: var(--ink);
  }
  /* A row of a menu or a list. */
  .item {
    display: flex;
    gap: 9px;
    width: 100%;
    height: 30px;
    padding: 0 9px;
    outline-offset: -2px;
    .icon {
      color: var(--ink-3);
    }
    &:is(:hover, :focus-visible, [aria-current='true']) {
      background: var(--hover);
    }
  }
  .phrases {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .phrase {
    min-height: 26px;
    max-width: 100%;
    padding: 3px 11px;
    border-radius: 13px;
    background: var(--hover);
    color: var(--ink-2);
    &:hover {
      background: var(--pressed);
      color: var(--ink);
    }
  }
`;
