// What every arena shares: its bars, its bell and the guard at its door.
import { stepsBetween, type Point } from '../../../../core/grid.ts';
import { boutAt, middleOf } from '../../engine/bosses/arena.ts';
import { beginBout } from '../../engine/bosses/bout.ts';
import { BARS, BELL } from '../../engine/bosses/doors.ts';
import { fightOf, freeTileNear } from '../../engine/bosses/fight.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import type { Bout } from '../../engine/state/bout.ts';
import { withArticle } from '../../engine/story/names.ts';
import type { Script } from '../../engine/village/script.ts';
import { villager } from '../../engine/village/villager.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { speaking } from '../base/props.ts';

function nearestBout({ zone }: Stage, from: Point): Bout | undefined {
  return zone.bouts.toSorted((a, b) => stepsBetween(middleOf(a.box), from) - stepsBetween(middleOf(b.box), from))[0];
}

const bars: PropKind = {
  id: BARS,
  name: 'Bars',
  text: 'They keep a boss and its challengers in, and let any comrade through to join them.',
  verb: () => 'Slip through',
  promptsOnlyIfUsable: true,
  objection(stage, hero, prop) {
    const bout = boutAt(stage.zone, prop);
    return bout && fightOf(stage, bout).heroes.includes(hero) ? 'The bars will lift when this is over.' : undefined;
  },
  use(stage, hero, prop) {
    const bout = boutAt(stage.zone, prop);
    if (!bout) return;
    stage.place(hero, freeTileNear(fightOf(stage, bout), prop));
    stage.cue('clang', prop);
  },
};

const rematch: Script = {
  id: BELL,
  title: 'Bell',
  page({ stage, hero }) {
    const bout = nearestBout(stage, hero);
    if (bout?.state !== 'won') return { lines: ['It is still ringing.'] };
    const { heroes, boss } = fightOf(stage, bout);
    const disabled = heroes.includes(hero) ? undefined : 'Step into the arena first.';
    return {
      lines: [`Ring it, and ${withArticle(boss)} is written anew. So is the prize.`],
      offers: [
        { id: 'leave', label: 'Let it hang', then: null },
        { id: 'ring', label: 'Ring the bell', disabled, act: () => beginBout(stage, bout), then: null },
      ],
    };
  },
};

/** Gives the hint for the nearest boss. */
export const warden = villager({
  id: 'warden',
  name: 'Warden',
  text: 'The guard at the door of a boss, who has watched others go in, and knows what they did wrong.',
  says({ stage, hero }) {
    const bout = nearestBout(stage, hero);
    if (!bout) return ['Nothing to guard. I am very good at it.'];
    return [bout.wins > 0 ? 'You came out again. That is new.' : stage.content.bosses.get(bout.boss).hint];
  },
  offers: () => [{ id: 'fall', label: 'And if I fall?', then: 'fall' }],
  topics: {
    fall: () => ({
      lines: ['Then your things will lie out here, and the halo will call you back. It waits for you, as good as new.'],
    }),
  },
});

export const chapter: Chapter = {
  props: [bars, speaking(BELL, 'Bell', 'Look', 'Calls a beaten boss back for a rematch.')],
  scripts: [rematch],
  folk: [warden],
};
