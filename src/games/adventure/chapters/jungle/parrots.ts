// A parrot keeps a word that the tribe has lost, and says it only to someone whom it has not seen coming.
import { distance, type Point } from '../../../../core/grid.ts';
import { matchOf } from '../../engine/modes/match-of.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { beginTalk } from '../../engine/village/talk.ts';
import type { Stage } from '../../engine/world/stage.ts';

/** A parrot sees whoever stands in the open within this distance. */
const WATCH = 4.5;

export const isWatchedFrom = (perch: Point, at: Point): boolean => distance(perch, at) <= WATCH;

/** It is `open` while the bird is in the air. */
export const parrot: PropKind = {
  id: 'parrot',
  name: 'Parrot',
  text: 'Repeats a lost word to whoever creeps up through tall grass. Once it has seen you, it stays away until you back off.',
  holds: 'scripts',
  watch: WATCH,
  verb: () => 'Listen',
  objection: (_stage, _hero, { open }) => (open ? 'It has flown. Back off, and come by the tall grass.' : undefined),
  use: beginTalk,
};

export function watchPerches(stage: Stage): void {
  // A bot at a player's heel would spoil every approach.
  const heroes = stage.heroes.filter(({ fate, id }) => !fate && matchOf(stage)?.seats.get(id)?.kind !== 'bot');
  for (const perch of heroes.flatMap((hero) => stage.props.within(hero, 8))) {
    if (perch.kind !== parrot.id) continue;
    const near = heroes.filter((hero) => isWatchedFrom(perch, hero));
    const seen = near.find((hero) => !stage.sceneryAt(hero).conceals);
    if (near.length === 0) perch.open = undefined;
    if (!seen || perch.open) continue;
    perch.open = true;
    stage.cue('notice', perch);
    stage.tell(seen, 'The parrot sees you. Back off, and keep to the tall grass.', 'bad');
  }
}
