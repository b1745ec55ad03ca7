import { css } from 'lit';

export const formStyles = css`
  input:where(:not(.bare, [type='checkbox'], [type='radio'])),
  select,
  textarea {
    min-width: 0;
    height: 32px;
    padding: 0 10px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-s);
    background: var(--surface);
    color: var(--ink);
    font: inherit;
    &:focus-visible {
      outline-offset: -1px;
    }
    &:disabled {
      opacity: 0.5;
    }
  }
  select {
    padding-right: 28px;
    background: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='%23888692' stroke-width='2' stroke-linecap='round'%3E%3Cpath d='m6 9 6 6 6-6'/%3E%3C/svg%3E")
      right 8px center / 15px no-repeat var(--surface);
    text-overflow: ellipsis;
    appearance: none;
  }
  textarea {
    height: 84px;
    padding: 7px 10px;
    resize: vertical;
  }

  input[role='switch'] {
    flex: none;
    width: 32px;
    height: 18px;
    margin: 0;
    padding: 2px;
    border-radius: 9px;
    background: var(--line-strong);
    appearance: none;
    cursor: pointer;
    transition: background-color var(--quick);
    &::before {
      content: '';
      display: block;
      width: 14px;
      height: 14px;
      border-radius: 50%;
      background: white;
      box-shadow: 0 1px 2px #0005;
      transition: translate var(--quick);
    }
    &:checked {
      background: light-dark(var(--accent), #7d70f0);
    }
    &:checked::before {
      translate: 14px;
    }
    &:disabled {
      opacity: 0.4;
      cursor: default;
    }
  }

  .segments {
    display: flex;
    gap: 2px;
    padding: 2px;
    border-radius: 8px;
    background: var(--hover);
    label {
      position: relative;
      flex: 1;
      padding: 5px 12px;
      border-radius: var(--radius-s);
      color: var(--ink-2);
      font-weight: 500;
      text-align: center;
      white-space: nowrap;
    }
    input {
      position: absolute;
      inset: 0;
      margin: 0;
      width: 100%;
      height: 100%;
      border-radius: inherit;
      appearance: none;
      cursor: pointer;
    }
    label:has(:checked) {
      background: light-dark(var(--raised), var(--pressed));
      box-shadow: var(--shadow-s);
      color: var(--ink);
    }
  }

  .command {
    padding: 5px 9px;
    border-radius: var(--radius-s);
    background: var(--hover);
    user-select: all;
  }
  .searched {
    overflow-wrap: anywhere;
  }
  .field {
    display: grid;
    gap: 6px;
    min-width: 0;
  }
  .group {
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--surface-2);
    > * {
      padding: 11px 14px;
    }
    > * + * {
      border-top: 1px solid var(--line);
    }
  }
  .setting {
    display: flex;
    align-items: center;
    gap: 16px;
    min-width: 0;
    .name {
      display: block;
      font-weight: 500;
    }
    .hint {
      display: block;
      color: var(--ink-3);
      font-size: var(--text-s);
      overflow-wrap: anywhere;
    }
    > :is(select, input:not([role='switch'])) {
      flex: none;
      width: 200px;
    }
  }
`;
