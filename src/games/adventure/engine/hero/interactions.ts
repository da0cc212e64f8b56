import { DIRECTIONS, ahead, type Direction, type Point } from '../../../../core/grid.ts';
import { pushInteraction } from '../combat/bombs.ts';
import { farmingInteraction } from '../crafts/farming.ts';
import { fishingInteraction } from '../crafts/fishing.ts';
import { harvestInteraction } from '../crafts/gathering.ts';
import { areFoes } from '../creatures/actions.ts';
import type { Hero } from '../state/actor.ts';
import { lavaInteraction } from '../terrain/fire.ts';
import { utilityInteraction } from '../tribes/membership.ts';
import { beginTalk } from '../village/talk.ts';
import type { Stage } from '../world/stage.ts';
import { haloInteraction } from './halos.ts';

/** The verb of whatever the order `buy` works on. */
export const BUY = 'Buy';

/** Something that can be done to a tile. */
export interface Interaction extends Point {
  readonly verb: string;
  readonly name: string;
  readonly isTalk?: boolean;
  /** Why it cannot be done now. */
  readonly objection?: string;
  /** It cannot be done, and is not worth a prompt. */
  readonly isHidden?: boolean;
  /** What the hero should know before doing it. */
  readonly warning?: string;
  /** How long it takes, if not as long as a step. */
  readonly ticks?: number;
  readonly perform: () => void;
}

/** To talk to whoever is on a tile, or use the prop there. */
function neighbourInteraction(stage: Stage, hero: Hero, at: Point): Interaction | undefined {
  const other = stage.actorAt(at);
  if (other?.role === 'creature' && !areFoes(hero, other)) {
    const { name, script } = stage.content.breeds.get(other.breed);
    return script
      ? { verb: 'Talk', ...at, name, isTalk: true, perform: () => beginTalk(stage, hero, other) }
      : undefined;
  }
  const prop = stage.propAt(at);
  if (!prop) return undefined;
  const kind = stage.content.props.get(prop.kind);
  const verb = kind.verb?.(prop, stage);
  if (!verb) return undefined;
  const objection = kind.objection?.(stage, hero, prop);
  const name = kind.nameOf?.(prop, stage) ?? kind.name;
  const isHidden = objection !== undefined && kind.promptsOnlyIfUsable;
  const warning = kind.warning?.(stage, hero, prop);
  return { verb, ...at, name, objection, isHidden, warning, perform: () => kind.use?.(stage, hero, prop) };
}

const unlessHidden = (interaction?: Interaction): Interaction | undefined =>
  interaction?.isHidden ? undefined : interaction;

/** What walking into a tile would do, if it cannot be walked on. */
export function interactionAt(stage: Stage, hero: Hero, at: Point): Interaction | undefined {
  const prop = stage.propAt(at);
  if (prop && stage.content.props.get(prop.kind).isDeliberate) return undefined;
  return (
    neighbourInteraction(stage, hero, at) ??
    pushInteraction(stage, hero, at) ??
    harvestInteraction(stage, hero, at) ??
    lavaInteraction(stage, hero, at)
  );
}

/** What interacting would do: to what lies ahead if anything, and otherwise to a person or prop on another side. */
export function nearestInteraction(stage: Stage, hero: Hero): (Interaction & { direction: Direction }) | undefined {
  const front = ahead(hero, hero.facing);
  const facing =
    fishingInteraction(stage, hero) ??
    utilityInteraction(stage, hero, front, { early: true }) ??
    unlessHidden(neighbourInteraction(stage, hero, front) ?? interactionAt(stage, hero, front)) ??
    farmingInteraction(stage, hero, front);
  if (facing) return { direction: hero.facing, ...facing };
  const underfoot = haloInteraction(stage, hero);
  if (underfoot) return { direction: hero.facing, ...underfoot };
  for (const direction of DIRECTIONS) {
    const interaction = unlessHidden(neighbourInteraction(stage, hero, ahead(hero, direction)));
    if (interaction) return { direction, ...interaction };
  }
  const utility = utilityInteraction(stage, hero, front);
  return utility && { direction: hero.facing, ...utility };
}
