// Who lives in each dungeon. Most are creatures of the worlds, and are declared there.
import type { Denizen, Roster } from '../../engine/dungeon/floor-plan.ts';

/** What each foe takes of a room's budget. */
export const POINTS = {
  rat: 1,
  bat: 1,
  fly: 1,
  penguin: 1,
  vulture: 1,
  'dart-frog': 1,
  hound: 2,
  snake: 2,
  orb: 2,
  blade: 2,
  prism: 2,
  wraith: 2,
  skeleton: 2,
  scorpion: 2,
  salamander: 2,
  fumarole: 2,
  crab: 2,
  snowman: 2,
  'frost-wisp': 2,
  howler: 2,
  snapvine: 2,
  mendcap: 2,
  warder: 2,
  zephyr: 2,
  glitch: 2,
  bear: 3,
  minotaur: 3,
  drake: 3,
  cube: 3,
  'fake-pot': 3,
  mirage: 3,
  jaguar: 3,
  boar: 3,
  thunderhead: 3,
  backspace: 3,
  'number-4': 4,
  obelisk: 4,
  'beam-tower': 4,
  'wave-tower': 4,
} as const;

export type Foe = keyof typeof POINTS;

/** More of these in one room would leave no safe tile, or no end to the fight. */
const MOST: Partial<Record<Foe, number>> = {
  warder: 1,
  mendcap: 1,
  mirage: 1,
  cube: 1,
  obelisk: 1,
  'beam-tower': 1,
  'wave-tower': 1,
  'fake-pot': 2,
  'number-4': 2,
  'frost-wisp': 2,
  fumarole: 2,
  snowman: 2,
  thunderhead: 2,
  howler: 2,
  salamander: 2,
  snapvine: 2,
  wraith: 3,
  glitch: 3,
  blade: 3,
  boar: 3,
  'dart-frog': 3,
  vulture: 4,
};

/** `ranks` lists the foes that each rank of floor adds, from the first. Only Delve goes down to the fourth. */
export function roster(ranks: readonly (readonly Foe[])[], ...pairings: (readonly Foe[])[]): Roster {
  const denizens = ranks.flatMap((breeds, above) =>
    breeds.map((breed): Denizen => ({ breed, points: POINTS[breed], rank: above + 1, most: MOST[breed] ?? Infinity })),
  );
  return { denizens, pairings };
}

export const ROSTERS = {
  barrow: roster(
    [
      ['rat', 'bat', 'hound', 'snake', 'skeleton', 'prism'],
      ['orb', 'blade', 'cube', 'number-4', 'fake-pot'],
      ['wraith', 'warder', 'obelisk'],
      ['beam-tower', 'backspace', 'glitch'],
    ],
    // One slows you, and the other charges.
    ['cube', 'blade'],
    // Chasing the one gives the other time to rise.
    ['orb', 'skeleton'],
    // Stepping away from what is behind you is stepping onto a spear.
    ['wraith', 'prism', 'prism'],
    ['warder', 'obelisk', 'hound'],
    // One throws you into the other's line of fire.
    ['backspace', 'beam-tower'],
  ),
  volcano: roster(
    [
      ['bat', 'hound', 'snake', 'drake', 'scorpion', 'salamander'],
      ['fumarole', 'vulture', 'fly'],
      ['mirage', 'blade', 'warder'],
      ['thunderhead', 'zephyr', 'glitch'],
    ],
    // One has to be waited out, and the other lets nobody stand still.
    ['scorpion', 'fumarole'],
    // Burns draw the vultures.
    ['salamander', 'vulture', 'vulture'],
    ['mirage', 'drake'],
    ['warder', 'fumarole', 'fumarole'],
    // One blows you back over the other's embers.
    ['zephyr', 'salamander', 'salamander'],
  ),
  glacier: roster(
    [
      ['rat', 'bat', 'hound', 'bear', 'penguin', 'crab'],
      ['snowman', 'frost-wisp', 'orb'],
      ['wave-tower', 'cube', 'warder'],
      ['thunderhead', 'zephyr', 'backspace'],
    ],
    // The slowed reach the empty lane too late.
    ['snowman', 'penguin', 'penguin', 'penguin'],
    // One freezes you while the other rears.
    ['frost-wisp', 'bear'],
    ['wave-tower', 'crab', 'crab'],
    ['warder', 'snowman', 'bear'],
    ['backspace', 'thunderhead'],
  ),
  cave: roster(
    [
      ['rat', 'bat', 'snake', 'bear', 'minotaur', 'dart-frog', 'howler'],
      ['boar', 'snapvine', 'mendcap'],
      ['jaguar', 'fly', 'fake-pot'],
      ['warder', 'glitch', 'backspace'],
    ],
    // One reels you into the other's lane.
    ['snapvine', 'boar'],
    ['mendcap', 'bear'],
    // Chasing the one turns your back to the other.
    ['howler', 'jaguar'],
    ['snapvine', 'dart-frog', 'dart-frog'],
    ['warder', 'mendcap', 'minotaur'],
  ),
};
