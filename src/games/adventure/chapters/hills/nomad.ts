import { grown, type Box } from '../../../../core/grid.ts';
import { arena, cropped, middleOf } from '../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../engine/bosses/boss.ts';
import { callBout } from '../../engine/bosses/bout.ts';
import { enterPhase, summon } from '../../engine/bosses/fight.ts';
import type { Behaviour } from '../../engine/creatures/breed.ts';
import { fullHealth } from '../../engine/creatures/life.ts';
import type { Creature } from '../../engine/state/actor.ts';

const BREED = 'angry-nomad';
/** In the open the bout goes where he goes, and reaches farther than he senses. */
const REACH = 11;

const around = ({ x, y }: Creature): Box => grown({ x, y, width: 1, height: 1 }, REACH);

/** Makes a bout of it as soon as he has a foe. */
export const callsOut: Behaviour = ({ stage, self, foe }) => {
  if (foe) callBout(stage, 'nomad', around(self));
  return false;
};

const nomadIn = ({ stage }: Fight): Creature | undefined => stage.zone.creatures.find(({ breed }) => breed === BREED);

function left(fight: Fight): number {
  return (nomadIn(fight)?.health ?? 0) / fullHealth(fight.stage.content.breeds.get(BREED), false);
}

export const nomad: Boss = {
  id: 'nomad',
  name: 'Nomad',
  epithet: 'who collects keys',
  text: 'Robbed of his key, he sweeps with a scimitar and throws three knives. Once he has cut you he parries, so dodge first. At half health he lunges and raises sandstorms.',
  hint: 'He parries for a while after each cut that he lands. Step off the red first, and hit him second.',
  danger: 0,
  comesFrom: "Stealing the silver key at the Nomad's Camp, in the Hills",
  cast: [BREED],
  phases: ['*Dodge* first, and strike second', 'He *lunges*, and raises the sand'],
  // He drops what he has himself.
  rewards: [],
  experience: 0,
  arena: () =>
    arena(`
      ⌂..:::.....::..☼.
      ..::::::::::::...
      .:::::::::::::::.
      .:::::::::::::::.
      ::::::::::::::::.
      .:::::::::::::::.
      ..:::::::::::::::
      .::::::::::::::..
      .☼..::.....:::..◘`),
  begin(fight) {
    if (!nomadIn(fight)) summon(fight, BREED, middleOf(fight.bout.box));
  },
  advance(fight) {
    const { stage, bout } = fight;
    if (bout.setting === 'called') bout.box = cropped(stage.zone, around(nomadIn(fight)!));
    if (bout.phase === 0 && left(fight) <= 0.5) enterPhase(fight, 1);
  },
  left,
  isWon: (fight) => !nomadIn(fight),
  aim(fight) {
    const self = nomadIn(fight);
    return self && { x: self.x, y: self.y };
  },
};
