import { PACES } from '../../content/campaign.ts';
import { monsterBlow } from '../combat.ts';
import { isStanding, maxHp } from '../hero.ts';
import type { Intent } from '../state.ts';
import { footingOf, inRange, monsterAt } from './board.ts';
import type { Field, ValorHero, ValorMonster } from './state.ts';

/** How many rounds the monsters around a hero would need to kill them, against armor, dodging and regeneration. */
function roundsToKill(field: Field, hero: ValorHero): number {
  const blows = field.monsters
    .filter((monster) => inRange(monster.at, hero.at))
    .map((monster) => monsterBlow(monster, hero, footingOf(field, hero, monster)));
  const expected = blows.reduce((sum, { damage, dodge }) => sum + damage * (1 - dodge / 100), 0);
  if (blows.reduce((sum, { damage }) => sum + damage, 0) >= hero.hp) return hero.hp / maxHp(hero) / expected;
  return 1 + hero.hp / Math.max(expected - maxHp(hero) / 10, expected / 100);
}

export function intentOf(field: Field, monster: ValorMonster): Intent {
  const rank = (hero: ValorHero): number => (PACES[field.difficulty].looksAhead ? roundsToKill(field, hero) : hero.hp);
  const [prey] = field.heroes
    .filter((hero) => isStanding(hero) && inRange(hero.at, monster.at))
    .sort((a, b) => rank(a) - rank(b));
  if (prey) {
    const blow = monsterBlow(monster, prey, footingOf(field, prey, monster));
    return { monster: monster.id, action: 'attack', blows: [{ hero: prey.id, ...blow }] };
  }
  const isBlocked = monsterAt(field, { x: monster.at.x, y: monster.at.y + 1 }) !== undefined;
  return { monster: monster.id, action: isBlocked ? 'wait' : 'advance', blows: [] };
}

/** Plays the monsters' turn on a copy of the field, with every blow landing. */
export function foresee(field: Field): Intent[] {
  const heroes = field.heroes.map((hero) => ({ ...hero }));
  const monsters = field.monsters.map((monster) => ({ ...monster }));
  const sketch = { ...field, heroes, monsters };
  return monsters.map((monster) => {
    const intent = intentOf(sketch, monster);
    for (const { hero, damage } of intent.blows) heroes[hero]!.hp -= damage;
    if (intent.action === 'advance') monster.at = { x: monster.at.x, y: monster.at.y + 1 };
    return intent;
  });
}
