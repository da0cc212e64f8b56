import * as z from 'zod/mini';
import type { Dialog, Command, View } from '../../../core/game.ts';
import { streamSchema } from '../../../core/random.ts';
import { whole } from '../../../core/schema.ts';
import type { Forecast } from './combat.ts';
import type { LegendsEvent } from './events.ts';
import { MOST_HEROES, type Hero } from './hero.ts';
import { itemSchema } from './items.ts';
import type { Monster } from './monster.ts';
import type { Roster } from './roster.ts';

export const stockSchema = z.readonly(z.array(z.object({ item: itemSchema, count: whole(1) })));
export type Stock = z.infer<typeof stockSchema>;

/** The fields that both games keep, and show. */
export const openFields = {
  outcome: z.enum(['playing', 'won', 'lost']),
  round: whole(1),
  /** The hero whom commands address. */
  active: whole(0, MOST_HEROES - 1),
  isShopping: z.boolean(),
  deaths: whole(),
  /** The latest lines, oldest first. */
  log: z.readonly(z.array(z.string())),
};

/** The fields that both games keep from the player. */
export const secretFields = {
  dice: z.object({ combat: streamSchema, monsters: streamSchema, land: streamSchema }),
  nextId: whole(MOST_HEROES),
};

/** What the shared rules may read of either game: its state, or its view. */
export interface Company extends z.infer<z.ZodMiniObject<typeof openFields>> {
  heroes: Hero[];
  monsters: Monster[];
}

export type State = Company & z.infer<z.ZodMiniObject<typeof secretFields>>;

/** One command being carried out. */
export interface Turn<S extends State = State> {
  readonly state: S;
  readonly roster: Roster;
  /** Announces an event, and logs its text. */
  readonly tell: (event: LegendsEvent) => void;
}

/** An attack or spell that the active hero can make now. */
export interface Preview extends Forecast {
  readonly target: number;
  readonly spell?: string;
}

/** What a monster will do, if the heroes do nothing more and every blow before its own lands. */
export interface Intent {
  readonly monster: number;
  readonly action: 'attack' | 'advance' | 'wait';
  /** The name of a boss's special move. */
  readonly move?: string;
  readonly blows: readonly (Forecast & { readonly hero: number })[];
}

export interface LegendsView<C extends Command = Command> extends View, Company {
  readonly dialog: Dialog<C> | null;
  readonly canUndo: boolean;
  readonly previews: readonly Preview[];
  readonly intents: readonly Intent[];
  /** What the market at hand sells, if there is one. */
  readonly stock: Stock;
}

export function activeHero<H extends Hero>(company: { readonly heroes: readonly H[]; readonly active: number }): H {
  return company.heroes[company.active]!;
}

/** The damage that a hero takes this round if nothing is dodged. */
export function threatTo({ intents }: Pick<LegendsView, 'intents'>, hero: Hero): number {
  let total = 0;
  for (const { blows } of intents) for (const blow of blows) if (blow.hero === hero.id) total += blow.damage;
  return total;
}
