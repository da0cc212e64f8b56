import { stepsBetween, toward } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { Hooks } from '../combat/blow.ts';
import { strike } from '../combat/damage.ts';
import { harmOf } from '../combat/danger.ts';
import { launch, strikeTile } from '../combat/effects.ts';
import { spendTime, statOf } from '../creatures/actions.ts';
import { stepToward, wait } from '../creatures/behaviours.ts';
import type { Behaviour, Turn } from '../creatures/breed.ts';
import { fullHealth, hatch, heroBehind } from '../creatures/life.ts';
import { isInside, roomAt } from '../dungeon/rooms.ts';
import { inUse, statsOf } from '../hero/stats.ts';
import type { Creature, Hero } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import { nearestFreeTile } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { grown } from './growth.ts';
import { petOf } from './pet.ts';

export const REVIVAL = { mana: 4, after: seconds(5) };
/** It attacks foes this near its hero, and leaps back when it is this far behind, or shut out of a room. */
const GUARD_STEPS = 4;
const LOST_STEPS = 10;
/** Beside a hero with more health than this, it is tougher by the square of the proportion, since it cannot dodge. */
const PLAIN_HEALTH = 20;
/** It takes this share of each blow for its hero. */
const COVER = 1 / 3;
const BITE_TICKS = seconds(0.8);

function breedWorn(stage: Stage, hero: Hero): string | undefined {
  const stack = inUse(stage.content, hero.worn, 'passive');
  return stack && stage.content.items.get(stack.item).summons;
}

/** Keeps a worn pet out and well: it is summoned, revived with mana, and healed with its hero's health. */
export const keepsPet: Hooks = {
  ticked(hero, stage) {
    const pet = petOf(stage, hero);
    if (pet) tend(stage, hero, pet);
    else summon(stage, hero);
  },
  cushioning(hero, { stage, blow }) {
    const pet = hero.role === 'hero' ? petOf(stage, hero) : undefined;
    if (!pet) return;
    const taken = COVER * blow.attack;
    blow.attack -= taken;
    // The blow has been scaled by the danger already.
    strike(stage, pet, {
      kind: 'condition',
      cause: blow.cause,
      attack: taken / harmOf(stage, pet, { kind: 'condition', attack: 1 }),
    });
  },
};

function summon(stage: Stage, hero: Hero): void {
  const { petFellAt } = hero;
  const price = petFellAt === undefined ? 0 : REVIVAL.mana * HUNDRED;
  if (stage.tick < (petFellAt ?? -Infinity) + REVIVAL.after || hero.mana < price) return;
  const at = nearestFreeTile(stage, hero, 'wades');
  if (stage.actorAt(at)) return;
  hero.mana -= price;
  hero.petFellAt = undefined;
  const pet = hatch(stage.content.breeds.get(breedWorn(stage, hero)!), stage.nextId(), at);
  pet.health = Math.ceil(pet.health * (hero.petHealth ?? 1));
  stage.add(Object.assign(pet, { owner: hero.id, tribe: hero.tribe, banner: hero.banner }));
  hero.pet = pet.id;
  stage.cue('blink', pet);
}

function tend(stage: Stage, hero: Hero, pet: Creature): void {
  const room = roomAt(stage.zone, hero);
  const isShutOut = room?.shutAt !== undefined && !isInside(room, pet);
  if ((isShutOut || stepsBetween(hero, pet) > LOST_STEPS) && stage.groundAt(hero).footing !== 'deep')
    stage.place(pet, nearestFreeTile(stage, hero, 'wades'));
  const breed = stage.content.breeds.get(pet.breed);
  breed.hooks?.stood?.(pet, stage);
  hero.petHealth = Math.min(1, pet.health / fullHealth(breed, false));
  const size = Math.max(1, statsOf(stage.content, hero).maxHealth / PLAIN_HEALTH);
  pet.toughness = size * size;
  const isHurt = pet.health <= fullHealth(breed, false) / 2;
  if (stage.tick % seconds(1) !== 0 || !isHurt || hero.health <= (statsOf(stage.content, hero).maxHealth * HUNDRED) / 2)
    return;
  hero.health -= HUNDRED;
  const amount = 2 * (1 + statOf(stage, pet, 'vigour'));
  pet.health += amount * HUNDRED;
  stage.emit({ type: 'healed', actor: pet.id, pool: 'health', amount, x: pet.x, y: pet.y });
}

export function mourn(pet: Creature, stage: Stage): void {
  const hero = heroBehind(stage, pet);
  if (!hero) return;
  hero.petFellAt = stage.tick;
  hero.petHealth = undefined;
  stage.tell(hero, `Your pet falls. It will return for ${REVIVAL.mana} mana.`, 'bad');
}

/** A pet that is no longer worn, or whose hero has died, goes away. */
export const leaveIfUnwanted: Behaviour = ({ stage, self }) => {
  const hero = heroBehind(stage, self);
  if (hero && !hero.fate && hero.pet === self.id && breedWorn(stage, hero) === self.breed) return false;
  self.health = 0;
  stage.remove(self);
  return true;
};

function attackOf({ stage, self, breed }: Turn): number {
  return grown(stage, heroBehind(stage, self)!, breed.damage);
}

/** Goes for a foe that is close to its hero. With `waves`, it sends out a small wave that freezes, instead of biting. */
export function defend({ element, waves }: { element?: string; waves?: boolean }): Behaviour {
  return (turn) => {
    const { stage, self, foe } = turn;
    if (!foe || stepsBetween(foe, heroBehind(stage, self)!) > GUARD_STEPS) return false;
    if (stepsBetween(self, foe) > (waves ? 2 : 1)) return stepToward(turn, foe);
    const direction = (self.facing = toward(self, foe));
    spendTime(stage, self, waves ? 2 * BITE_TICKS : BITE_TICKS);
    if (waves) launch(stage, self, 'wave', { attack: attackOf(turn), range: 2, inflicts: 'frozen' });
    else {
      stage.emit({ type: 'swung', actor: self.id, direction, tiles: [{ x: foe.x, y: foe.y }] });
      strikeTile(stage, foe, self.side, {
        kind: 'melee',
        attacker: self,
        cause: 'a pet',
        direction,
        attack: attackOf(turn),
        element,
      });
    }
    return true;
  };
}

export const heel: Behaviour = (turn) => {
  const hero = heroBehind(turn.stage, turn.self)!;
  return (stepsBetween(turn.self, hero) > 2 && stepToward(turn, hero)) || wait(turn);
};
