// What the skills of both games share. Each game has its own nine.
import { samePoint } from '../../../core/grid.ts';
import type { CommandOf } from './commands.ts';
import type { LegendsEvent } from './events.ts';
import type { Hero } from './hero.ts';
import type { HeroClass } from './roster.ts';
import { sketchOf } from './sketch.ts';
import { activeHero, type Company, type SkillPreview, type Turn, type Use } from './state.ts';

/** The levels at which a class gains its three skills. */
export const SKILL_LEVELS = [1, 3, 6] as const;

export interface SkillFacts {
  readonly id: string;
  readonly name: string;
  /** Rounds from one use to the next. */
  readonly cooldown: number;
  readonly text: string;
}

/** A skill takes the hero's action, and is never dodged. */
export interface Skill<S extends Company> extends SkillFacts {
  uses(state: S, hero: S['heroes'][number]): Use[];
  perform(turn: Turn<S>, hero: S['heroes'][number], use: Use): void;
}

export type SkillBook<S extends Company> = Readonly<Record<HeroClass, readonly Skill<S>[]>>;

/** Why a hero cannot use their first, second or third skill on anything. */
export function whyNotReady(hero: Hero, slot: number): string | undefined {
  if (hero.level < SKILL_LEVELS[slot]!) return `Learnt at level ${SKILL_LEVELS[slot]!}.`;
  const rounds = hero.cooldowns[slot]!;
  return rounds > 0 ? `Ready in ${rounds} ${rounds === 1 ? 'round' : 'rounds'}.` : undefined;
}

export function skillCommands<S extends Company>(book: SkillBook<S>, state: S): CommandOf<'skill'>[] {
  const hero = activeHero(state);
  return book[hero.class].flatMap((skill, slot) =>
    hero.level < SKILL_LEVELS[slot]! || hero.cooldowns[slot]! > 0
      ? []
      : skill.uses(state, hero).map((use) => ({ type: 'skill' as const, skill: skill.id, ...use })),
  );
}

/** The uses that agree with a command. It may leave out whatever there is no choice about. */
function usesMeant<S extends Company>(skill: Skill<S>, state: S, { target, to }: Use): Use[] {
  return skill
    .uses(state, activeHero(state))
    .filter((use) => (target ?? use.target) === use.target && (!to || (use.to && samePoint(to, use.to))));
}

export function whyNotSkill<S extends Company>(
  book: SkillBook<S>,
  state: S,
  command: CommandOf<'skill'>,
): string | undefined {
  const hero = activeHero(state);
  const skills = book[hero.class];
  const slot = skills.findIndex(({ id }) => id === command.skill);
  if (slot < 0) return `${hero.name}'s skills are ${skills.map(({ id }) => id).join(', ')}.`;
  const [skill, unready] = [skills[slot]!, whyNotReady(hero, slot)];
  if (unready) return unready;
  const { length } = usesMeant(skill, state, command);
  if (length === 0) return `${skill.name} cannot be used on that.`;
  return length > 1 ? `${skill.name} can be used in ${length} ways. Say which, with "target" and "to".` : undefined;
}

/** Carries out a skill that `whyNotSkill` allows. */
export function useSkill<S extends Company>(book: SkillBook<S>, turn: Turn<S>, command: CommandOf<'skill'>): void {
  const hero = activeHero(turn.state);
  const slot = book[hero.class].findIndex(({ id }) => id === command.skill);
  const skill = book[hero.class][slot]!;
  const [use] = usesMeant(skill, turn.state, command);
  hero.cooldowns = hero.cooldowns.with(slot, skill.cooldown - (hero.boons.includes('quick-study') ? 1 : 0));
  if (hero.boons.includes('bulwark')) hero.isGuarded = true;
  turn.tell({ type: 'skilled', who: hero.id, word: skill.name, text: `${hero.name} used ${skill.name}.` });
  skill.perform(turn, hero, use!);
}

export function skillPreviews<S extends Company>(book: SkillBook<S>, state: S): SkillPreview[] {
  return skillCommands(book, state).map((command) => {
    const events: LegendsEvent[] = [];
    useSkill(
      book,
      sketchOf(state, (event) => events.push(event)),
      command,
    );
    return { skill: command.skill, target: command.target, to: command.to, events };
  });
}
