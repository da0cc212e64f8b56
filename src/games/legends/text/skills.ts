import { PARTY_SKILLS } from '../rules/party/skills.ts';
import type { HeroClass } from '../rules/roster.ts';
import { SKILL_LEVELS, whyNotReady, type SkillFacts } from '../rules/skills.ts';
import { activeHero, type LegendsView, type SkillPreview } from '../rules/state.ts';
import { VALOR_SKILLS } from '../rules/valor/skills.ts';
import { lettered, type Option, type Order } from './orders.ts';

export function skillsOf(game: string, heroClass: HeroClass): readonly SkillFacts[] {
  return (game === 'valor' ? VALOR_SKILLS : PARTY_SKILLS)[heroClass];
}

export function describeSkill({ text, cooldown }: SkillFacts, slot: number): string {
  return `${text} From level ${SKILL_LEVELS[slot]!}, every ${cooldown} rounds.`;
}

/** The damage that a use of a skill deals to a monster. */
export function damageIn({ events }: Pick<SkillPreview, 'events'>, monster: number): number {
  return events.reduce((sum, event) => sum + (event.type === 'hit' && event.target === monster ? event.damage : 0), 0);
}

function describeDamage({ monsters }: LegendsView, use: SkillPreview): string[] {
  const hurt = monsters.map(({ id, hp }) => ({ damage: damageIn(use, id), hp })).filter(({ damage }) => damage > 0);
  const amounts = hurt.map(({ damage, hp }) => `${damage}${damage >= hp ? ' (kills)' : ''}`);
  return hurt.length > 0 ? [`${amounts.join(' and ')} damage.`] : [];
}

/** Each use of the active hero's skills, and each skill that has none with the reason. `place` tells the uses apart. */
export function skillOrder(
  view: LegendsView,
  uses: readonly SkillPreview[],
  place: (use: SkillPreview, skill: SkillFacts) => Pick<Option, 'id' | 'label' | 'target' | 'cell'>,
  outlook: (command: Option['command']) => string,
): Order {
  const hero = activeHero(view);
  const options = skillsOf(view.game, hero.class).flatMap((skill, slot): Option[] => {
    const ways = uses.filter((use) => use.skill === skill.id);
    if (ways.length === 0) {
      const disabled = whyNotReady(hero, slot) ?? 'It has nothing to be used on.';
      return [
        { id: skill.id, command: { type: 'skill', skill: skill.id }, label: skill.name, disabled, about: skill.text },
      ];
    }
    return ways.map((use) => {
      const command = { type: 'skill', skill: skill.id, target: use.target, to: use.to };
      const detail = [...describeDamage(view, use), outlook(command)].join(' ').trim();
      return { ...place(use, skill), command, detail, about: skill.text, use };
    });
  });
  return { ...lettered('Skill', 'V'), options, asksFirst: true };
}
