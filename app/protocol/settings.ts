import { z } from 'zod';
import { agentSettingsSchema } from '../../agents/settings.ts';
import { LANGUAGES } from '../../intents/types.ts';

const noticeChannels = z
  .object({ sound: z.boolean().default(true), system: z.boolean().default(true), spoken: z.boolean().default(true) })
  .prefault({});

export const settingsSchema = z.object({
  language: z.enum(LANGUAGES).default('pt'),
  theme: z.enum(['system', 'light', 'dark']).default('system'),
  welcomed: z.boolean().default(false),
  /** Action to chord, for the shortcuts that the user changed. */
  shortcuts: z.record(z.string().max(40), z.string().max(60)).default({}),
  agents: agentSettingsSchema.prefault({}),
  notices: z.object({ finished: noticeChannels, waiting: noticeChannels, fallen: noticeChannels }).prefault({}),
  voice: z
    .object({
      language: z.enum(LANGUAGES).default('pt'),
      /** A catalogue id; `null` is the default model. */
      model: z.string().max(80).nullable().default(null),
      /** For dictation; `null` is the same as `model`. */
      dictationModel: z.string().max(80).nullable().default(null),
      /** A folder that holds the model's published files, used instead of a download. */
      modelFolder: z.string().max(4096).nullable().default(null),
      microphoneId: z.string().max(200).nullable().default(null),
      /** Between turns too, so that first words are never cut. Nothing is sent until the talk key is pressed. */
      keepMicrophoneOpen: z.boolean().default(true),
      globalTalkKey: z.boolean().default(true),
      handsFree: z.boolean().default(false),
      wakePhrase: z.string().trim().min(2).max(60).default('Elenco'),
      porcupine: z
        .object({ accessKey: z.string().max(200), keywordFile: z.string().max(4096), modelFile: z.string().max(4096) })
        .nullable()
        .default(null),
      endOfTurnMs: z.int().min(300).max(3000).default(800),
      vocabulary: z.array(z.string().trim().min(1).max(60)).max(500).default([]),
      /** Reads replies to spoken commands aloud, and the notices whose `spoken` is on. */
      spokenReplies: z.boolean().default(false),
      meetingMode: z.boolean().default(false),
    })
    .prefault({}),
});

export type Settings = z.infer<typeof settingsSchema>;
