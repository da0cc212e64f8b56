import { heroDodge, monsterDodge, showPercent } from '../rules/combat.ts';
import { defenseOf, weaponDamage } from '../rules/gear.ts';
import { FAVOURED, SKILLS, experienceToLeave, type Hero } from '../rules/hero.ts';
import type { Monster } from '../rules/monster.ts';
import { capitalised } from '../rules/roster.ts';
import type { LegendsView } from '../rules/state.ts';

export function factsOf(hero: Hero): (readonly [name: string, value: string | number])[] {
  const favoured = FAVOURED[hero.class];
  return [
    ['Experience', `${hero.experience}/${experienceToLeave(hero.level)}`],
    ...SKILLS.map(
      (skill) => [capitalised(skill) + (favoured.includes(skill) ? ' (favoured)' : ''), hero[skill]] as const,
    ),
    ['Weapon damage', Math.floor(weaponDamage(hero.worn))],
    ['Defense', defenseOf(hero)],
    ['Dodges', showPercent(heroDodge(hero))],
  ];
}

export function describeMonster(monster: Monster): string {
  const { hp, maxHp, damage, defense } = monster;
  return `Health ${hp}/${maxHp}, damage ${damage}, defense ${defense}, dodges ${showPercent(monsterDodge(monster))}.`;
}

export function describeIntent({ intents, heroes }: LegendsView, id: number): string {
  const intent = intents.find(({ monster }) => monster === id);
  if (intent?.action !== 'attack') return intent ? `It will ${intent.action}.` : '';
  const blows = intent.blows.map(({ hero, damage }) => `${heroes[hero]!.name} for ${damage}`);
  return `${intent.move ?? 'It'} will hit ${blows.join(', ')}.`;
}
