// Parties in Casual and Groups, set up at the moment that a test is about.
import { pack } from '../../src/core/pack.ts';
import { kitFor } from '../../src/games/adventure/chapters/base/expected.ts';
import { CHECKPOINT } from '../../src/games/adventure/chapters/casual/rules/levels.ts';
import { RAID } from '../../src/games/adventure/chapters/groups/raid.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { middleOf } from '../../src/games/adventure/engine/bosses/arena.ts';
import { strike } from '../../src/games/adventure/engine/combat/damage.ts';
import { hatch } from '../../src/games/adventure/engine/creatures/life.ts';
import { experienceFor } from '../../src/games/adventure/engine/hero/levels.ts';
import { forgeWeapon } from '../../src/games/adventure/engine/items/gear.ts';
import { freshCharacter } from '../../src/games/adventure/engine/modes/character.ts';
import { carryOn } from '../../src/games/adventure/engine/modes/co-op/party.ts';
import { nearestFreeTile } from '../../src/games/adventure/engine/world/nearby.ts';
import { withAffix } from '../../src/games/heroes/loot.ts';
import { openStore } from '../../src/online/server/store/open.ts';
import { begun } from './contests.ts';

/** A character with what is usual at some danger, who has reached a level of Casual. */
export function veteran(heroClass, danger, checkpoint = 0) {
  const character = freshCharacter(CONTENT, heroClass);
  const { past } = character;
  const { level, items, isSeasoned } = kitFor(danger);
  past.earned = experienceFor(level);
  past.deeds[CHECKPOINT] = checkpoint;
  for (const { item, count } of items) {
    const kind = CONTENT.items.get(item);
    if (kind.damage) past.worn.weapon = forgeWeapon(kind, CONTENT.classes.get(heroClass).weapon);
    else if (kind.slot) past.worn[kind.slot] = { item, count: 1 };
    else if (kind.kept === 'purse') past.purse[item] = count;
  }
  if (isSeasoned) past.worn.weapon.gear = withAffix(past.worn.weapon.gear, 2);
  return character;
}

/** Writes a character over a person's first, in the folder of a running server. */
export async function storeCharacter(data, person, character) {
  const { db } = await openStore({ data });
  const { id } = person.profile.characters[0];
  await db
    .updateTable('characters')
    .set({ data: pack(character) })
    .where('id', '=', id)
    .execute();
  await db.destroy();
}

export function party(mode, entrants = ['member', 'member'], seed = 'party') {
  const game = begun(mode, entrants, seed);
  const stageOf = ({ hero }) => game.match.world.stageOf(hero);
  const put = (seat, at) => stageOf(seat).place(seat.hero, nearestFreeTile(stageOf(seat), at));
  const smite = (seat, target, attacker?) =>
    strike(stageOf(seat), target, { kind: 'condition', cause: 'a test', attack: 9999, attacker });
  return {
    ...game,
    stageOf,
    put,
    fell(seat) {
      while (!seat.hero.fate) smite(seat, seat.hero);
    },
    /** Hatches a creature beside a hero. */
    hatchBy(seat, breed) {
      const stage = stageOf(seat);
      const creature = hatch(stage.content.breeds.get(breed), stage.nextId(), nearestFreeTile(stage, seat.hero));
      stage.add(creature);
      return creature;
    },
    slay: (seat, creature) => smite(seat, creature, seat.hero),
  };
}

/** Groups, with the fight on a floor just begun. Floors are counted from 0. */
export function atBoss(floor, entrants, seed?) {
  const game = party('groups', entrants, seed);
  const { match, seats } = game;
  Object.assign(match.state, { level: floor, cleared: floor });
  for (const seat of seats) carryOn(match, seat, RAID.floors[floor]);
  const [bout] = game.stageOf(seats[0]).zone.bouts;
  const { x, y } = middleOf(bout.box);
  game.put(seats[0], { x, y: y + 3 });
  game.wait(2);
  return { ...game, bout };
}
