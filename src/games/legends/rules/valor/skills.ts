// Valor's skills move things. A monster's marks move with it, so they can be taken off a hero, or put on a monster.
import { ahead, includes, type Point } from '../../../../core/grid.ts';
import { expose, stun, wound } from '../blows.ts';
import { skillDamage } from '../combat.ts';
import { isStanding, restoreShare } from '../hero.ts';
import type { SkillBook } from '../skills.ts';
import type { Turn, Use } from '../state.ts';
import {
  HOME_ROW,
  beside,
  footingOf,
  hasRoom,
  heroAt,
  laneOf,
  monsterAt,
  roomIn,
  setTerrain,
  targetsOf,
  terrainAt,
} from './board.ts';
import type { Field, ValorHero, ValorMonster } from './state.ts';

/** Of a skill's power: what a monster takes when it is pushed into something, and so does a monster in its way. */
const CRASH_PERCENT = 50;

function monsterOf({ state }: Turn<Field>, { target }: Use): ValorMonster {
  return state.monsters.find(({ id }) => id === target)!;
}

function hit(turn: Turn<Field>, hero: ValorHero, monster: ValorMonster, percent: number): void {
  if (!isStanding(monster)) return;
  wound(turn, hero, monster, skillDamage(hero, monster, percent, footingOf(turn.state, hero, monster)));
}

/** Nothing moves a boss. */
function carry({ tell }: Turn<Field>, monster: ValorMonster, to: Point): void {
  if (monster.isBoss || !isStanding(monster)) return;
  tell({ type: 'moved', who: monster.id, from: monster.at, to });
  monster.at = to;
}

function push(turn: Turn<Field>, hero: ValorHero, monster: ValorMonster, to = ahead(monster.at, 'north')): void {
  if (monster.isBoss || !isStanding(monster)) return;
  const other = monsterAt(turn.state, to);
  if (hasRoom(turn.state, to)) carry(turn, monster, to);
  else for (const each of other ? [monster, other] : [monster]) hit(turn, hero, each, CRASH_PERCENT);
}

/** Hits and pushes north the furthest first, so that each makes room for the next. */
function repel(turn: Turn<Field>, hero: ValorHero, monsters: readonly ValorMonster[], percent: number): void {
  for (const monster of monsters.toSorted((a, b) => a.at.y - b.at.y)) {
    hit(turn, hero, monster, percent);
    push(turn, hero, monster);
  }
}

const within =
  (rows: number) =>
  (field: Field, hero: ValorHero): Use[] =>
    targetsOf(field, hero, rows).map(({ id }) => ({ target: id }));

const ifAnyWithin =
  (rows: number) =>
  (field: Field, hero: ValorHero): Use[] =>
    targetsOf(field, hero, rows).length > 0 ? [{}] : [];

function wallCells(field: Field, { at }: ValorHero): Point[] {
  return [1, 2]
    .map((rows) => ahead(at, 'north', rows))
    .flatMap((cell) => [cell, beside(cell)])
    .filter((cell) => cell.y > 0 && terrainAt(field, cell) !== 'obstacle')
    .filter((cell) => !heroAt(field, cell) && !includes(field.beacons, cell));
}

export const VALOR_SKILLS: SkillBook<Field> = {
  warrior: [
    {
      id: 'shove',
      name: 'Shove',
      cooldown: 3,
      text: 'Hit a monster, and push it back or aside. If something is in the way, both are hurt.',
      uses: (field, hero) =>
        targetsOf(field, hero).flatMap(({ id, at, isBoss }) =>
          [ahead(at, 'north'), beside(at)]
            .filter(({ y }) => y >= 0)
            .slice(0, isBoss ? 1 : 2)
            .map((to) => ({ target: id, to })),
        ),
      perform(turn, hero, use) {
        hit(turn, hero, monsterOf(turn, use), 100);
        push(turn, hero, monsterOf(turn, use), use.to);
      },
    },
    {
      id: 'hook',
      name: 'Hook',
      cooldown: 4,
      text: 'Hit a monster up to three cells away, pull it a cell closer, and expose it.',
      uses: within(3),
      perform(turn, hero, use) {
        const monster = monsterOf(turn, use);
        const to = ahead(monster.at, 'south');
        hit(turn, hero, monster, 100);
        if (to.y < HOME_ROW && hasRoom(turn.state, to)) carry(turn, monster, to);
        expose(turn, monster);
      },
    },
    {
      id: 'whirlwind',
      name: 'Whirlwind',
      cooldown: 5,
      text: 'Hit every monster in range hard, and push them back.',
      uses: ifAnyWithin(1),
      perform: (turn, hero) => repel(turn, hero, targetsOf(turn.state, hero), 140),
    },
  ],
  sorcerer: [
    {
      id: 'wall',
      name: 'Wall',
      cooldown: 3,
      text: 'Raise an obstacle up to two cells ahead, which stops marks. A monster there is hit and thrown back.',
      uses: (field, hero) => wallCells(field, hero).map((to) => ({ to })),
      perform(turn, hero, { to }) {
        const monster = monsterAt(turn.state, to!);
        if (monster) repel(turn, hero, [monster], 100);
        if (monsterAt(turn.state, to!)) return;
        setTerrain(turn.state, to!, 'obstacle');
        turn.tell({ type: 'cleared', text: 'An obstacle rose.' });
      },
    },
    {
      id: 'turn',
      name: 'Turn',
      cooldown: 4,
      text: 'Hit a monster up to three cells away, and turn its marks on those behind it.',
      uses: within(3),
      perform(turn, hero, use) {
        const monster = monsterOf(turn, use);
        hit(turn, hero, monster, 100);
        if (monster.marks.length === 0 || !isStanding(monster)) return;
        monster.marks = monster.marks.map(({ x, y }) => ({ x, y: 0 - Math.max(1, y) }));
        turn.tell({ type: 'afflicted', who: monster.id, word: 'Turned', text: `${monster.name} turned round.` });
      },
    },
    {
      id: 'banish',
      name: 'Banish',
      cooldown: 5,
      text: 'Hit a monster up to two cells away hard, and send it back to its Nexus.',
      uses: within(2),
      perform(turn, hero, use) {
        const monster = monsterOf(turn, use);
        const to = roomIn(turn.state, laneOf(monster.at), [0, 1]);
        hit(turn, hero, monster, 150);
        if (to && to.y < monster.at.y) carry(turn, monster, to);
      },
    },
  ],
  paladin: [
    {
      id: 'bash',
      name: 'Bash',
      cooldown: 3,
      text: 'Hit a monster, and stun it for the round.',
      uses: within(1),
      perform(turn, hero, use) {
        hit(turn, hero, monsterOf(turn, use), 100);
        stun(turn, monsterOf(turn, use));
      },
    },
    {
      id: 'swap',
      name: 'Swap',
      cooldown: 5,
      text: 'Trade places with an ally, who regains 30% of their health. You are guarded for the round.',
      uses: ({ heroes }, hero) =>
        heroes.filter((ally) => ally !== hero && isStanding(ally)).map(({ id }) => ({ target: id })),
      perform({ state, tell }, hero, { target }) {
        const ally = state.heroes[target!]!;
        tell({ type: 'leapt', who: hero.id, from: hero.at, to: ally.at });
        tell({ type: 'leapt', who: ally.id, from: ally.at, to: hero.at });
        [hero.at, ally.at] = [ally.at, hero.at];
        hero.isGuarded = true;
        restoreShare(ally, 30, 0);
        tell({ type: 'healed', who: ally.id, text: `${ally.name} was healed.` });
      },
    },
    {
      id: 'sunburst',
      name: 'Sunburst',
      cooldown: 5,
      text: 'Hit every monster up to three cells away, and push them back.',
      uses: ifAnyWithin(3),
      perform: (turn, hero) => repel(turn, hero, targetsOf(turn.state, hero, 3), 100),
    },
  ],
};
