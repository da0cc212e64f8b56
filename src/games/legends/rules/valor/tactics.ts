// What Valor's monsters will do.
import { ahead, includes, type Point } from '../../../../core/grid.ts';
import { PACES, TYRANT } from '../../content/campaign.ts';
import { hasTrait } from '../../content/families.ts';
import { monsterBlow, strayDamage } from '../combat.ts';
import { isStanding, maxHp } from '../hero.ts';
import { foreseeEach } from '../intents.ts';
import { copy } from '../sketch.ts';
import type { Intent } from '../state.ts';
import { HOME_ROW, LANES, beside, footingOf, hasRoom, inRange, laneOf, roomIn, terrainAt } from './board.ts';
import { markedAttackOf, markedCells } from './marks.ts';
import type { Field, ValorHero, ValorMonster } from './state.ts';

/** How many rounds the monsters around a hero would need to kill them, against armor, dodging and regeneration. */
function roundsToKill(field: Field, hero: ValorHero): number {
  const blows = field.monsters
    .filter((monster) => isStanding(monster) && inRange(monster.at, hero.at))
    .map((monster) => monsterBlow(monster, hero, footingOf(field, hero, monster)));
  const expected = blows.reduce((sum, { damage, dodge }) => sum + damage * (1 - dodge / 100), 0);
  if (blows.reduce((sum, { damage }) => sum + damage, 0) >= hero.hp) return hero.hp / maxHp(hero) / expected;
  return 1 + hero.hp / Math.max(expected - maxHp(hero) / 10, expected / 100);
}

/** A cave shelters a hero from marked attacks. */
function markedAttack(field: Field, monster: ValorMonster): Intent {
  const { name, percent } = markedAttackOf(monster);
  const cells = markedCells(field, monster);
  const blows = field.heroes
    .filter((hero) => isStanding(hero) && includes(cells, hero.at) && terrainAt(field, hero.at) !== 'cave')
    .map((hero) => monsterBlow(monster, hero, footingOf(field, hero, monster), percent, true));
  const strays = field.monsters
    .filter((other) => other !== monster && isStanding(other) && includes(cells, other.at))
    .map((other) => ({ monster: other.id, damage: strayDamage(monster, other, percent) }));
  const drainsMana = hasTrait(monster, 'drain');
  return { monster: monster.id, action: 'attack', move: name, blows, strays, cells, drainsMana };
}

/** The Tyrant makes for the other lane with the fewest heroes, and lands no further south than it was. */
function landingOfLeap(field: Field, { at }: ValorMonster): Point | undefined {
  const guards = (lane: number): number =>
    field.heroes.filter((hero) => isStanding(hero) && laneOf(hero.at) === lane).length;
  const [lane] = [1, 2].map((step) => (laneOf(at) + step) % LANES.length).sort((a, b) => guards(a) - guards(b));
  return roomIn(
    field,
    lane!,
    Array.from({ length: at.y + 1 }, (_, back) => at.y - back),
  );
}

function advance(field: Field, monster: ValorMonster): Intent {
  const next = ahead(monster.at, 'south');
  const doing = (action: Intent['action'], to?: Point): Intent => ({ monster: monster.id, action, to, blows: [] });
  if (monster.chilled > 0) return doing('wait');
  if (terrainAt(field, next) === 'obstacle') return doing('smash', next);
  // A monster that is held up goes round, if that gets it anywhere.
  if (!hasRoom(field, next)) {
    const [side, corner] = [beside(monster.at), beside(next)];
    return hasRoom(field, side) && hasRoom(field, corner) ? doing('advance', side) : doing('wait');
  }
  const further = ahead(next, 'south');
  // The last step is always a round of its own, so that there is time to recall.
  const flies = hasTrait(monster, 'wings') && !monster.isBoss && further.y < HOME_ROW && hasRoom(field, further);
  return doing('advance', flies ? further : next);
}

function intentOf(field: Field, monster: ValorMonster): Intent {
  const landing = monster.isBoss && field.round % TYRANT.leapsEvery === 0 && landingOfLeap(field, monster);
  if (landing) return { monster: monster.id, action: 'leap', to: landing, blows: [] };
  if (monster.marks.length > 0 && !monster.isStunned) return markedAttack(field, monster);
  const rank = (hero: ValorHero): number => (PACES[field.difficulty].looksAhead ? roundsToKill(field, hero) : hero.hp);
  const [prey] = field.heroes
    .filter((hero) => isStanding(hero) && inRange(hero.at, monster.at))
    .sort((a, b) => rank(a) - rank(b));
  if (!prey) return advance(field, monster);
  const blow = monsterBlow(monster, prey, footingOf(field, prey, monster));
  return { monster: monster.id, action: 'attack', blows: [blow] };
}

/** Each monster's intent, oldest first. */
export function foresee(field: Field): Intent[] {
  const sketch = copy(field);
  sketch.monsters = field.monsters.map(copy);
  return foreseeEach(sketch.monsters, (monster) => {
    const intent = intentOf(sketch, monster);
    if (intent.action === 'advance' || intent.action === 'leap') monster.at = intent.to!;
    return intent;
  });
}
