import { describe } from '@jest/globals';
import type { ProviderId } from '../../../../agents/types.ts';
import { conversationScenarios } from './conversations.ts';
import { dialogScenarios } from './dialogs.ts';
import { fallScenarios } from './falls.ts';
import { promptScenarios } from './prompts.ts';
import { Stage } from './stage.ts';

/** What a user does differently in each CLI's own terminal. */
export interface Habits {
  /** The command that starts another conversation. */
  newConversation: string;
  /** What the screen shows once the new conversation is open, if the old one leaves it before that. */
  whenOpened?: string;
  /** The keys that approve, once, the command in the permission dialog on this screen; none if it is not up. */
  approve(screen: string): string;
  /** The keys that stop a turn, pressed one after the other. */
  interrupt: string[];
  /** What the screen shows once those keys count, if it learns of a turn later than the model does. */
  whenInterruptible?: string;
}

/** The same scenarios for every CLI. Returns the stage, for the tests that only this CLI needs. */
export function conformance(provider: ProviderId, habits: Habits) {
  const stage = new Stage(provider);
  describe('prompts', () => promptScenarios(stage, habits));
  describe('dialogs', () => dialogScenarios(stage, habits));
  describe('falls', () => fallScenarios(stage));
  describe('conversations', () => conversationScenarios(stage, habits));
  return stage;
}
