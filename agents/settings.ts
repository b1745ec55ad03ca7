import { z } from 'zod';
import { PROVIDER_IDS } from './types.ts';

export const agentSettingsSchema = z.object({
  disabledProviders: z.array(z.enum(PROVIDER_IDS)).default([]),
  hibernate: z.boolean().default(false),
  hibernateAfterMinutes: z.int().min(5).max(480).default(60),
  autoResume: z.boolean().default(true),
  maxLiveAgents: z.int().min(1).max(200).default(30),
  /** Replaces the address asked, after repeated falls, whether a provider is back. */
  healthUrls: z.partialRecord(z.enum(PROVIDER_IDS), z.url({ protocol: /^https?$/ })).default({}),
});

export type AgentSettings = z.infer<typeof agentSettingsSchema>;
