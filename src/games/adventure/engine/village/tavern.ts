import type { GameId, Outcome, Visit } from '../../../../core/game.ts';
import { hashValue } from '../../../../core/hash.ts';
import { present } from '../items/gear.ts';
import { COIN } from '../items/item.ts';
import { noteDeed, timesDone } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import type { World } from '../world/world.ts';

export const LATER_WIN = { item: COIN, count: 8 };

/** The deed of winning a game at one host's table. */
export function winAt(host: string, game: GameId): string {
  return `win:${host}:${game}`;
}

export function beginVisit({ world: { saga } }: Stage, hero: Hero, game: GameId, host: string): void {
  noteDeed(hero, 'play');
  saga.visit = { game, seed: hashValue([saga.seed, game, timesDone(hero, 'play')]), hero: hero.id, host };
}

export function visitOf(world: World): Visit | undefined {
  const { visit } = world.saga;
  if (!visit) return undefined;
  const sheets = Object.keys(world.hero(visit.hero)!.purse).flatMap((item) => world.content.items.get(item).card ?? []);
  return { game: visit.game, options: { seed: visit.seed, tavern: true, sheets: sheets.sort() } };
}

/** A first win at each table pays its prize, and later wins a few coins. */
export function endVisit(world: World, outcome: Outcome): void {
  const { game, host, hero: id } = world.saga.visit!;
  const hero = world.hero(id)!;
  const stage = world.stageOf(hero);
  world.saga.visit = undefined;
  if (outcome !== 'won') return;
  const prize = timesDone(hero, winAt(host, game)) === 0 ? world.content.scripts.get(host).prizes?.[game] : undefined;
  noteDeed(hero, winAt(host, game));
  stage.cue('quest', hero);
  present(stage, hero, prize ?? LATER_WIN, `prize:${host}`);
}
