import { grown } from '../../../../core/grid.ts';
import { hashPoint } from '../../../../core/hash.ts';
import { stream } from '../../../../core/random.ts';
import { capital } from '../../../../core/words.ts';
import { layArena, rimOf } from '../../engine/bosses/arena.ts';
import { Draft } from '../../engine/maps/draft.ts';
import { hauntOf } from '../../engine/maps/haunt.ts';
import { ARRIVAL, type Place } from '../../engine/maps/place.ts';
import { press, stamp } from '../../engine/maps/stamp.ts';
import { ever, type Quest } from '../../engine/quests/quest.ts';
import type { Tribe } from '../../engine/tribes/tribe.ts';
import { kitFor } from '../base/expected.ts';
import { DANGER, dangerOf, hasFinished, type Realm } from '../base/journey.ts';
import { bossOf, circleOf } from './standing.ts';

/** The terrain of a circle, and of the land around it. */
interface Setting {
  readonly floor: string;
  readonly wall: string;
  readonly outside: { readonly ground: string; readonly scenery: readonly string[] };
}

const SETTINGS: Readonly<Record<string, Setting>> = {
  fire: {
    floor: 'basalt',
    wall: 'sandstone',
    outside: { ground: 'hardpan', scenery: ['cactus', 'red-rock', ...Array<string>(14).fill('none')] },
  },
  water: { floor: 'crust', wall: 'ice-block', outside: { ground: 'deep-water', scenery: ['none'] } },
  earth: { floor: 'grass', wall: 'crag', outside: { ground: 'woods', scenery: ['oak', 'palm', 'oak', 'bush'] } },
};

const PORCH = `
  ####.####
  #¡.....¡#
  #.....W.#
  #...@...#
  #¡..P..¡#
  #########`;

/** Enough land around it to fill the screen. */
const MARGIN = 12;

/** Where a chief fights. The gong in his town leads here. */
export function circle(tribe: Tribe): Place {
  const id = circleOf(tribe);
  const name = `${capital(tribe.id)} Circle`;
  const { floor, wall, outside } = SETTINGS[tribe.id]!;
  const porch = stamp(
    PORCH,
    {
      '.': {},
      '#': { scenery: wall },
      W: { creature: 'warden' },
      '@': { prop: { kind: 'halo' }, landmark: ARRIVAL },
      P: { prop: { kind: 'portal', holds: tribe.realm } },
    },
    floor,
  );
  return {
    id,
    name,
    text: `Where the chief of the ${tribe.name} fights for the key.`,
    from: tribe.realm,
    sky: 'day',
    refills: false,
    quest: id,
    kit: kitFor(DANGER.firstRealm),
    bestMaterial: 'gold',
    topLevel: 15,
    danger: (saga) => dangerOf(tribe.realm as Realm, saga),
    barred: (hero) => (hasFinished(hero, tribe.dungeon) ? undefined : `Beat the ${capital(tribe.dungeon)} first.`),
    haunts: () => [hauntOf(name, porch), { where: name, marks: [{ boss: bossOf(tribe) }] }],
    generate(seed, content) {
      const plan = content.bosses.get(bossOf(tribe)).arena(stream(seed, id));
      const draft = new Draft(content, id, plan.width + 2 * MARGIN, plan.height + porch.height + 2 * MARGIN);
      const { box } = layArena(draft, bossOf(tribe), plan, { x: MARGIN, y: MARGIN }, { floor, wall });
      for (const { x, y } of rimOf(draft, box)) draft.lay(x, y, floor, wall);
      press(draft, porch, { x: (draft.width - porch.width) >> 1, y: box.y + box.height });
      draft.each(grown(box, 2 * MARGIN), (x, y) => {
        const scenery = outside.scenery[hashPoint(x, y) % outside.scenery.length]!;
        draft.paint(x, y, outside.ground, scenery);
      });
      return draft.zone;
    },
  };
}

/** It takes the quest line from whatever errand a challenger had, and lapses for one who leaves. */
export function challengeOf(tribe: Tribe): Quest {
  const [place, boss] = [circleOf(tribe), bossOf(tribe)];
  return {
    id: place,
    name: `The ${capital(tribe.id)} Circle`,
    text: `The chief of the ${tribe.name} waits between four towers.`,
    place,
    stands: (hero) => hero.zone === place,
    reward: [],
    steps: [{ text: `Beat the *${capital(tribe.id)} Chief*`, goal: ever(`beat:${boss}`), target: { boss } }],
  };
}
