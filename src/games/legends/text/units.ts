import { capital } from '../../../core/words.ts';
import { waysOf } from '../content/families.ts';
import { heroDodge, monsterDodge, showPercent } from '../rules/combat.ts';
import { defenseOf, weaponDamage } from '../rules/gear.ts';
import { FAVOURED, STATS, experienceToLeave, type Hero } from '../rules/hero.ts';
import type { Monster } from '../rules/monster.ts';
import type { LegendsView } from '../rules/state.ts';

export function factsOf(hero: Hero): (readonly [name: string, value: string | number])[] {
  const favoured = FAVOURED[hero.class];
  return [
    ['Experience', `${hero.experience}/${experienceToLeave(hero.level)}`],
    ...STATS.map((stat) => [capital(stat) + (favoured.includes(stat) ? ' (favoured)' : ''), hero[stat]] as const),
    ['Weapon damage', Math.floor(weaponDamage(hero.worn))],
    ['Defense', defenseOf(hero)],
    ['Dodges', showPercent(heroDodge(hero))],
  ];
}

export function describeMonster(monster: Monster): string {
  const { hp, maxHp, damage, defense } = monster;
  return `Health ${hp}/${maxHp}, damage ${damage}, defense ${defense}, dodges ${showPercent(monsterDodge(monster))}.`;
}

export function conditionsOf({ burning, chilled, exposed, isStunned }: Monster): string[] {
  const all = { burning, chilled, exposed, stunned: isStunned };
  return Object.entries(all).flatMap(([word, holds]) => (holds ? word : []));
}

/** Its marked attack and its traits, a sentence each. A boss has a move of its own instead of the first. */
export function describeWays({ game }: LegendsView, monster: Monster): string[] {
  const ways = waysOf(monster, game === 'valor' ? 'valor' : 'party').map(({ name, text }) => `${name}: ${text}`);
  return monster.isBoss ? ways.with(0, 'Boss: Nothing moves it, and a stun only breaks its mark.') : ways;
}

const PLAIN_INTENTS = {
  advance: 'It will advance.',
  wait: 'It will wait.',
  smash: 'It will smash the obstacle.',
  leap: 'It will leap to another lane.',
  fall: 'It will die before it acts.',
};

export function describeIntent({ intents, heroes, monsters }: LegendsView, id: number): string {
  const intent = intents.find(({ monster }) => monster === id);
  if (intent?.action !== 'attack') return intent ? PLAIN_INTENTS[intent.action] : '';
  const hits = [
    ...intent.blows.map(({ hero, damage }) => `${heroes[hero]!.name} for ${damage}`),
    ...(intent.strays ?? []).map(
      ({ monster, damage }) => `${monsters.find((each) => each.id === monster)!.name} for ${damage}`,
    ),
  ];
  return `${intent.move ?? 'It'} will hit ${hits.join(', ') || 'nobody'}.`;
}
