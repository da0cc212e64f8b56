// The two stairways that a beaten boss leaves. Each says what lies below it before it is taken.
import type { Content } from '../../engine/content/content.ts';
import { STAIRS } from '../../engine/dungeon/rooms.ts';
import { travel } from '../../engine/hero/travel.ts';
import type { Place } from '../../engine/maps/place.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { withArticle } from '../../engine/story/names.ts';
import type { Script } from '../../engine/village/script.ts';
import { beginTalk } from '../../engine/village/talk.ts';
import { seedOf } from '../../engine/world/seeds.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { capital } from '../../../../core/words.ts';
import { legOf } from './route.ts';

export const GO_DOWN = 'go-down';

/** Such as "Rich Volcano". */
function nameOf({ world }: Stage, place: string): string {
  const { omen, theme } = legOf(seedOf(world.saga, place), place);
  return `${omen.name} ${capital(theme.id)}`;
}

function account(stage: Stage, place: string): string {
  const { omen, boss } = legOf(seedOf(stage.world.saga, place), place);
  return `*${nameOf(stage, place)}*, and ${withArticle(stage.content.bosses.get(boss), '*')}. ${omen.text}`;
}

export function stairsIn({ props }: Content): PropKind {
  return {
    ...props.get(STAIRS),
    nameOf: ({ holds }, stage) => nameOf(stage, holds!),
    verb: () => 'Look down',
    use: beginTalk,
  };
}

/** A prop speaks the script of what it holds, which for stairs is a place. */
export function stairsScript({ id }: Place): Script {
  return {
    id,
    title: 'Stairs',
    page({ stage }) {
      const others = stage.zone.props.filter(({ kind, holds }) => kind === STAIRS && holds !== id);
      return {
        lines: [
          `These lead to the ${account(stage, id)}`,
          ...others.map(({ holds }) => `The others lead to the ${account(stage, holds!)}`),
        ],
        offers: [
          {
            id: GO_DOWN,
            label: `Go down to the ${nameOf(stage, id)}`,
            then: null,
            act: ({ hero }) => travel(stage, hero, id),
          },
        ],
      };
    },
  };
}
