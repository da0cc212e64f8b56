// Rules that a delver takes on for more score. Each is kept in the purse, so it is saved, shown and hooked in as any tool is.
import { Catalog } from '../../../../core/catalog.ts';
import { seconds } from '../../../../core/time.ts';
import { boutAt } from '../../engine/bosses/arena.ts';
import type { Blow, Hooks } from '../../engine/combat/blow.ts';
import { afflict } from '../../engine/combat/conditions.ts';
import { unleash } from '../../engine/creatures/life.ts';
import { drawPack } from '../../engine/dungeon/packs.ts';
import { REWARD, foesIn, isInside, roomAt } from '../../engine/dungeon/rooms.ts';
import { HALO } from '../../engine/hero/travel.ts';
import { COIN, type Item } from '../../engine/items/item.ts';
import { destroy, held, mint, pay } from '../../engine/items/ledger.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Room } from '../../engine/state/room.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import { seedOf } from '../../engine/world/seeds.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { pick } from '../../../../core/random.ts';
import { tool } from '../base/items/kinds.ts';
import { bleed } from './deals.ts';
import { keepOnly } from './letters.ts';
import { packSizeOn, promote } from './packs.ts';
import { relicsOf } from '../spelling/relics/relics.ts';
import { floorNumber, legOf } from './route.ts';

export interface Modifier extends Item {
  /** What it adds to the score, in percent. */
  readonly worth: number;
  /** On coming to a floor. */
  readonly onArrival?: (stage: Stage, hero: Hero) => void;
  /** When a room has let its pack out. */
  readonly onFight?: (stage: Stage, room: Room) => void;
}

type Rules = Pick<Modifier, 'onArrival' | 'onFight' | 'hooks'>;

function modifier(name: string, worth: number, text: string, rules: Rules): Modifier {
  return { ...tool(name.toLowerCase().replaceAll(' ', '-'), name, text), worth, ...rules };
}

/** Burns and poison are no wounds. */
function onWound(react: (stage: Stage, hero: Hero, blow: Blow) => void): Hooks {
  return {
    hurt(self, { stage, blow }, damage) {
      if (self.role === 'hero' && self.health > 0 && damage > 0 && blow.kind !== 'condition') react(stage, self, blow);
    },
  };
}

const PATIENCE = seconds(12);
const FLY = 'fly';

/** In the order in which wins open them. */
export const MODIFIERS = new Catalog<Modifier>('modifier', [
  modifier('Gilded', 15, 'Every pack has one more gold leader.', {
    onFight: (stage, room) => promote(stage, room, 1),
  }),
  modifier('Butterfingers', 10, 'Each wound costs you a tenth of your coins.', {
    hooks: onWound((stage, hero) =>
      pay(stage, hero, [{ item: COIN, count: Math.ceil(held(hero, COIN) / 10) }], 'lost'),
    ),
  }),
  modifier('Cold halos', 20, 'Every halo has gone out, so you meet each boss as you are.', {
    onArrival(stage) {
      for (const halo of stage.zone.props.filter(({ kind }) => kind === HALO)) stage.removeProp(halo);
    },
  }),
  modifier('Flyblown', 10, 'Every fourth kill in a room lets out a fly, which explodes.', {
    hooks: {
      killed(self, { stage, target }) {
        if (self.role !== 'hero' || target.role !== 'creature' || target.breed === FLY || stage.actorAt(target)) return;
        if (timesDone(self, 'slay') % 4 !== 0 || roomAt(stage.zone, target)?.shutAt === undefined) return;
        unleash(stage, FLY, target, { readyAt: (stage.tick + seconds(0.5)) * HUNDRED });
      },
    },
  }),
  modifier('Slim pickings', 15, 'Every choice of gifts, letters or rewards is one short.', {
    onArrival(stage) {
      for (const room of stage.zone.rooms) {
        const [, spare] = stage.zone.props.filter((prop) => prop.kind === REWARD && isInside(room, prop)).slice(-2);
        if (spare) stage.removeProp(spare);
        room.items.splice(1);
      }
    },
  }),
  modifier('Tongue-tied', 10, 'A wound silences you for four seconds.', {
    hooks: onWound((stage, hero) => afflict(stage, hero, 'silenced')),
  }),
  modifier('Second wave', 20, 'When a pack is dead, half as many come again.', {
    onFight(stage, room) {
      room.creatures.push(...foesIn(stage, room).flatMap(({ breed }, index) => (index % 2 === 1 ? breed : [])));
    },
  }),
  modifier('Heartless', 15, 'Every heart that falls turns into a coin.', {
    hooks: {
      ticked(_self, stage) {
        for (const drop of stage.zone.drops) {
          if (drop.stack.item !== 'heart') continue;
          destroy(stage, [drop.stack], 'heartless');
          drop.stack = mint(stage, { item: COIN, count: drop.stack.count }, 'heartless');
          stage.drops.edits++;
        }
      },
    },
  }),
  modifier('Short fuse', 15, 'A pack that has lived for 12 seconds flies into a rage, and is faster from then on.', {
    hooks: {
      ticked(self, stage) {
        const room = roomAt(stage.zone, self);
        const overdue = stage.tick - (room?.shutAt ?? Infinity) - PATIENCE;
        if (overdue < 0 || overdue % seconds(1) !== 0) return;
        if (overdue === 0) stage.tell(self, 'The pack flies into a rage!', 'bad');
        for (const foe of foesIn(stage, room!)) afflict(stage, foe, 'rushing');
      },
    },
  }),
  modifier('Upwelling', 15, 'The foes and pairings of the deepest floors come up to every floor.', {
    onArrival({ zone, world: { saga } }) {
      const seed = seedOf(saga, zone.id);
      const [{ theme }, size] = [legOf(seed, zone.id), packSizeOn(seed, zone.id)];
      for (const room of zone.rooms.filter(({ kind }) => kind === 'main'))
        room.creatures = drawPack(saga.random.loot, theme, { ...size, rank: Infinity });
    },
  }),
  modifier('Deep cuts', 20, 'Each wound in a fight with a boss takes one maximum health, for good.', {
    hooks: onWound((stage, hero) => boutAt(stage.zone, hero)?.state === 'fighting' && bleed(stage, hero, 1)),
  }),
  modifier('Forgetful', 25, 'You forget one of your letters on every stairway.', {
    onArrival(stage, hero) {
      if (floorNumber(stage.zone.id) === 1 || relicsOf(hero).length === 0) return;
      const { letter, name } = pick(stage.world.saga.random.loot, relicsOf(hero));
      keepOnly(stage, hero, hero.letters!.replace(letter, ''));
      stage.tell(hero, `You have forgotten ${letter}, the ${name}.`, 'bad');
    },
  }),
]);

export function modifiersOf({ purse }: Pick<Hero, 'purse'>): Modifier[] {
  return MODIFIERS.all.filter(({ id }) => id in purse);
}

/** What some modifiers add to the score, in percent. */
export function worthOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { worth }) => sum + worth, 0);
}
