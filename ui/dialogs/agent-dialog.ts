import { property } from 'lit/decorators.js';
import type { Agent } from '../../agents/types.ts';
import { agents } from '../state/host-state.ts';
import { DialogElement } from './dialog-element.ts';

/** A dialog about one agent, which another window may forget while it is open. */
export abstract class AgentDialog extends DialogElement {
  @property() agentId = '';

  protected get agent(): Agent | undefined {
    return agents.value.get(this.agentId);
  }
}
