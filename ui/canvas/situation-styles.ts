import { css } from 'lit';

export const situationStyles = css`
  :host {
    display: flex;
    align-items: center;
    gap: 12px;
    box-sizing: border-box;
    --icon: 14px;
  }
  .text {
    flex: 1 1 0;
    min-width: 20%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .permission {
    font: var(--text-s) / 19px var(--mono);
  }
  el-ticking {
    font-variant-numeric: tabular-nums;
  }
  .about {
    color: var(--ink-2);
  }
  .actions {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }
  .button {
    height: min(26px, 31px / var(--text-scale));
  }
  /* Equal shares, so that a short option is not cut for the sake of a long one. */
  .option {
    flex: 1 1 0;
    min-width: 0;
    max-width: max-content;
  }
  .line {
    flex: 1;
    min-width: 0;
    height: 28px;
    color: var(--ink-3);
    .label {
      flex: none;
    }
    &:hover .about {
      color: var(--ink);
    }
  }
  .caller {
    gap: 5px;
    color: var(--accent);
    --icon: 13px;
  }
  :host([card]) {
    flex-direction: column;
    align-items: stretch;
    justify-content: space-between;
    gap: 4px;
    container-type: size;
    .text {
      display: -webkit-box;
      flex: none;
      overflow-wrap: anywhere;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 3;
    }
    .actions {
      flex: none;
    }
    .button {
      height: 26px;
    }
    .line {
      height: 20px;
      .label {
        display: none;
      }
    }
    .quiet {
      height: 20px;
      padding: 0;
    }
  }
  @container (min-height: 120px) {
    .actions:has(.option) {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
    .option {
      max-width: none;
      justify-content: start;
    }
  }
  @container (max-height: 86px) {
    :host([card]) .text {
      -webkit-line-clamp: 2;
    }
  }
  @container (max-height: 67px) {
    :host([card]) .text {
      -webkit-line-clamp: 1;
    }
  }
  @container (max-height: 47px) {
    .actions {
      display: none;
    }
  }
`;
