import { blackHole, burst, ripple, snare, trail, trap } from '../../engine/combat/areas.ts';
import { bomb } from '../../engine/combat/bombs.ts';
import { spawn, type EffectKind } from '../../engine/combat/effects.ts';
import { fork, missile, recover, type Flight } from '../../engine/combat/missiles.ts';
import { blaze } from '../../engine/terrain/fire.ts';
import { blush } from './elements.ts';

const arrow: Flight = { pace: 1, kind: 'ranged' };

/** A hero's beam goes through terrain and foes alike, and leaves a trail for some seconds. */
function beam(seconds: number): Flight {
  return {
    pace: 1,
    kind: 'spell',
    pierces: true,
    passesTerrain: true,
    passed: (stage, effect) => spawn(stage, effect, trail.id, { range: seconds, attack: effect.attack / 4 }),
  };
}

export const EFFECTS: readonly EffectKind[] = [
  missile('real-arrow', { ...arrow, ended: recover('arrow') }),
  missile('piercing-arrow', { ...arrow, pierces: true, ended: recover('arrow') }),
  missile('knife', { pace: 2, kind: 'ranged' }),
  missile('ray', { pace: 1, kind: 'spell', pierces: true }),
  missile('beam', beam(1)),
  missile('forked-beam', { ...beam(3), ended: fork('beam', 4) }),
  trail,
  ripple('returning-wave', { returns: true }),
  ripple('shock'),
  burst('whirl', 'melee', 6),
  burst('explosion', 'spell', 8),
  // Only the look of a bomb going off: the bomb itself does the damage.
  { id: 'blast', advance: (_stage, blast) => blast.age < 8 },
  bomb('bomb', 'bomb'),
  trap,
  snare,
  blackHole,
  blush,
  blaze,
];
