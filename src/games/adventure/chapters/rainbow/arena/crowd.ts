// The crowd calls colours, and those bands of the floor strike whoever is on them, friend or foe.
import { inBox } from '../../../../../core/grid.ts';
import { shuffled } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import type { Fight } from '../../../engine/bosses/boss.ts';
import { floorWhere } from '../../../engine/bosses/fight.ts';
import { threaten } from '../../../engine/bosses/threats.ts';
import { cure, type Condition } from '../../../engine/combat/conditions.ts';
import { strike } from '../../../engine/combat/damage.ts';
import { toughnessOf } from '../../../engine/combat/danger.ts';
import type { Creature } from '../../../engine/state/actor.ts';
import type { Threat } from '../../../engine/state/bout.ts';
import { spared } from '../../letters/floor.ts';
import { inset } from '../../letters/shapes.ts';
import { COLOURS } from '../terrain.ts';
import type { Wave } from './waves.ts';

export const CALL = 'call';
const WARNING = seconds(1.4);
/** What a band does to a creature, as in the Hills. */
const SCORCH = 4;

/** It wears off in the end, so that no wave can last for ever. */
export const lacquered: Condition = {
  id: 'lacquered',
  name: 'Lacquered',
  text: "Wears the Arena's colours, which turn every blow, until it is caught on one that the crowd calls.",
  ticks: seconds(30),
  hooks: {
    guarding(self, { stage, blow }) {
      blow.stopped = true;
      if (blow.kind !== 'condition') stage.cue('block', self);
    },
  },
};

/** Those that a wave has split into count too. */
export function foesIn({ stage, bout }: Fight): Creature[] {
  return stage.zone.creatures.filter(({ id, side, x, y }) => side === 'wild' && id > bout.id && inBox(bout.box, x, y));
}

/** The first colour is a hero's own, and no two lie side by side. Returns their names. */
export function callColours(fight: Fight, { colours, attack }: Wave): string[] {
  const { bout, heroes, random } = fight;
  const bands = [inset(shuffled(random, heroes)[0]!, bout.box)];
  for (const band of shuffled(random, [...COLOURS.keys()]))
    if (bands.length < colours && bands.every((other) => Math.abs(other - band) > 1)) bands.push(band);
  const tiles = floorWhere(fight, (at) => bands.includes(inset(at, bout.box)));
  threaten(fight, spared(fight, tiles, WARNING), { tag: CALL, attack, warning: WARNING, isHazard: true });
  return COLOURS.filter((_, band) => bands.includes(band));
}

export function scorch({ stage, heroes }: Fight, { tiles }: Threat): void {
  if (heroes[0]) stage.cue('beam', heroes[0]);
  for (const foe of tiles.map((at) => stage.actorAt(at))) {
    if (foe?.side !== 'wild') continue;
    cure(stage, foe, lacquered.id);
    strike(stage, foe, {
      kind: 'hazard',
      attacker: heroes[0],
      cause: 'the crowd',
      attack: SCORCH * toughnessOf(stage, foe),
    });
  }
}
