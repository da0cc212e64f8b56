import * as z from 'zod/mini';
import { DIFFICULTIES, type Command, type Dialog, type View } from '../../../core/game.ts';
import type { Point } from '../../../core/grid.ts';
import { streamSchema } from '../../../core/random.ts';
import { whole } from '../../../core/schema.ts';
import { BOON_IDS } from '../content/boons.ts';
import type { Blow, Forecast } from './combat.ts';
import type { LegendsEvent } from './events.ts';
import { MOST_HEROES, type Hero, type Row } from './hero.ts';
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
  difficulty: z.enum(DIFFICULTIES),
  /** The boons that there are to choose from just now. */
  offers: z.readonly(z.array(z.enum(BOON_IDS))),
  /** The types of command that the player has given, so that the coach need not teach them. */
  tried: z.readonly(z.array(z.string())),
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
export interface Turn<S extends Company = Company> {
  readonly state: S;
  readonly roster: Roster;
  /** Announces an event, and logs its text. */
  readonly tell: (event: LegendsEvent) => void;
  /** Rolls a chance, given in percent. */
  readonly dodges: (chance: number) => boolean;
}

/** An attack or spell that the active hero can make now. */
export interface Preview extends Forecast {
  readonly target: number;
  readonly spell?: string;
  /** Whom lightning also hits. */
  readonly arc?: { readonly monster: number; readonly damage: number };
}

/** What a skill is used on: a monster or a hero, a cell, both, or neither. */
export interface Use {
  readonly target?: number;
  readonly to?: Point;
}

/** A use of a skill that is possible now, with all that it would bring about. */
export interface SkillPreview extends Use {
  readonly skill: string;
  readonly events: readonly LegendsEvent[];
}

/** What a monster will do if the heroes do nothing more. No dodge changes it: a blow at a hero who has fallen is wasted. */
export interface Intent {
  readonly monster: number;
  /** `fall` means that fire or another monster kills it first. */
  readonly action: 'attack' | 'advance' | 'wait' | 'smash' | 'leap' | 'fall';
  /** The name of a marked attack, or of a boss's special move. */
  readonly move?: string;
  readonly blows: readonly Blow[];
  /** The other monsters that the attack hits. */
  readonly strays?: readonly { readonly monster: number; readonly damage: number }[];
  /** What it loses to fire before it acts. */
  readonly burn?: number;
  readonly drainsMana?: boolean;
  /** What is marked: cells in Valor, and rows in a party's battle. */
  readonly cells?: readonly Point[];
  readonly rows?: readonly Row[];
  /** Where it goes, or the obstacle that it smashes. */
  readonly to?: Point;
}

export interface LegendsView<C extends Command = Command> extends View, Company {
  readonly dialog: Dialog<C> | null;
  readonly canUndo: boolean;
  readonly previews: readonly Preview[];
  readonly skills: readonly SkillPreview[];
  readonly intents: readonly Intent[];
  /** What the market at hand sells, if there is one. */
  readonly stock: Stock;
}

export function activeHero<H extends Hero>(company: { readonly heroes: readonly H[]; readonly active: number }): H {
  return company.heroes[company.active]!;
}
