// What a moderator is shown, and may do.
import * as z from 'zod/mini';

export const MEASURES = ['kick', 'mute', 'unmute', 'ban', 'unban'] as const;
export type Measure = (typeof MEASURES)[number];

export const moderationSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(MEASURES), name: z.string() }),
  z.object({ type: z.literal('announce'), text: z.string() }),
  z.object({ type: z.literal('dismiss'), report: z.string() }),
]);

export type Moderation = z.infer<typeof moderationSchema>;

export interface PersonInfo {
  readonly name: string;
  readonly isGuest: boolean;
  readonly isModerator: boolean;
  readonly isMuted: boolean;
  readonly isBanned: boolean;
  /** The mode that they are playing now, if any. */
  readonly mode?: string;
}

export interface ReportInfo {
  readonly id: string;
  readonly reporter: string;
  readonly accused: string;
  readonly mode: string;
  /** The last things that the accused had said in that room, oldest first. */
  readonly lines: readonly string[];
}

export interface Overview {
  /** All who are on, muted, banned or reported. */
  readonly people: readonly PersonInfo[];
  /** The latest first. */
  readonly reports: readonly ReportInfo[];
}
