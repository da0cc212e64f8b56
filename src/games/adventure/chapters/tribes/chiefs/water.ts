// She is water, and blows go through her. Only her own towers can make her solid.
import { samePoint } from '../../../../../core/grid.ts';
import { between } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import { arena, middleOf } from '../../../engine/bosses/arena.ts';
import type { Fight } from '../../../engine/bosses/boss.ts';
import { floorWhere, furnish, furnished, nearestHero, summon } from '../../../engine/bosses/fight.ts';
import { field, memory } from '../../../engine/bosses/memory.ts';
import { threaten } from '../../../engine/bosses/threats.ts';
import { afflict, suffers, type Condition } from '../../../engine/combat/conditions.ts';
import type { Chapter } from '../../../engine/content/chapter.ts';
import { approach, attackWith } from '../../../engine/creatures/behaviours.ts';
import { sweep, timed } from '../../../engine/creatures/moves.ts';
import type { Creature } from '../../../engine/state/actor.ts';
import type { Threat } from '../../../engine/state/bout.ts';
import { WATER } from '../tribes.ts';
import { chiefBreed, chiefIn, duel, every, posts, spot, squareAround } from './duel.ts';

/** How many shots her towers have fired, and from where to where the last one went. */
const volleyOf = memory({ shots: field.number, shot: field.tiles });

const TOWER = 'freeze-tower';

const icebound: Condition = {
  id: 'icebound',
  name: 'Icebound',
  text: 'Frozen solid for a few seconds, and open to every blow.',
  ticks: seconds(3.5),
  bars: 'acting',
  cue: 'freeze',
  ended(_stage, bearer) {
    if (bearer.role === 'creature') bearer.guise = undefined;
  },
};

const splash = sweep(timed('chiefs-splash', 0.8, 0.6, 1.6));

const chief = chiefBreed(WATER, {
  health: 240,
  toughness: 6.7,
  damage: 4,
  pace: 9,
  causes: ['frozen', icebound.id],
  behaviours: [attackWith(splash), approach],
  isWarded: (self) => !suffers(self, icebound.id),
  hooks: {
    guarding(self, { stage, blow }) {
      blow.stopped = !suffers(self, icebound.id);
      if (blow.stopped) stage.cue('splash', self);
    },
  },
});

/** One tower after another aims at the hero whom she is after. From the second phase it freezes a cross. */
function frost(fight: Fight, self: Creature): void {
  const { bout } = fight;
  const hero = nearestHero(fight, self);
  const tiles =
    bout.phase === 0 ? squareAround(fight, hero, 1) : floorWhere(fight, ({ x, y }) => x === hero.x || y === hero.y);
  volleyOf(fight).shots++;
  volleyOf(fight).shot = [spot(furnished(fight, TOWER)[volleyOf(fight).shots % 4]!), spot(hero)];
  threaten(fight, tiles, { tag: 'frost', attack: 3, inflicts: 'frozen', warning: seconds(1.3) });
}

/** A wave rolls across the arena a column at a time, with one gap in it. */
function tide(fight: Fight): void {
  const { box } = fight.bout;
  const gap = box.y + between(fight.random, 3, box.height - 4);
  for (let column = 0; column < box.width; column += 2) {
    const tiles = floorWhere(fight, ({ x, y }) => x === box.x + column && Math.abs(y - gap) > 1);
    const warning = seconds(1.2) + 2 * column;
    threaten(fight, tiles, { tag: 'tide', attack: 3, direction: 'east', warning, isQuiet: column > 0 });
  }
}

/** Frost that finds a hero is spent. Otherwise it takes her, if she is in it. */
function fell(fight: Fight, { tag, tiles }: Threat): void {
  const self = chiefIn(fight);
  const isUnder = (actor: { x: number; y: number }): boolean => tiles.some((at) => samePoint(at, actor));
  if (tag !== 'frost' || !self || !isUnder(self) || fight.heroes.some(isUnder)) return;
  afflict(fight.stage, self, icebound.id);
  self.guise = 'frozen';
}

export const WATER_CHIEF: Chapter = {
  moves: [splash],
  conditions: [icebound],
  breeds: [chief],
  props: [
    {
      id: TOWER,
      name: 'Freeze tower',
      text: 'Freezes the ground under a challenger, and whoever is left standing there.',
    },
  ],
  bosses: [
    duel(WATER, {
      epithet: 'who cannot be held',
      text: 'Blows pass through her as through water. Her freeze towers aim at you: let her come close, step out of the frost, and strike while it holds her. Later the frost is a cross, and then the tide comes in.',
      hint: 'You cannot cut water. You can cut ice. Her towers aim at you, so be standing next to her, and then do not be.',
      cast: [chief.id],
      phases: ["Lure her into her *towers'* frost", 'The frost is a *cross* now', 'The *tide* comes in'],
      arena: () =>
        arena(`
          ▐▐...............▐▐
          ▐.................▐
          ...................
          ...................
          ...................
          ...................
          ...................
          ...................
          ...................
          ▐.................▐
          ▐▐...............▐▐`),
      begin(fight) {
        summon(fight, chief.id, middleOf(fight.bout.box));
        for (const post of posts(fight, 3, 1)) furnish(fight, { kind: TOWER }, post);
      },
      turn(fight, self) {
        const isHeld = suffers(self, icebound.id);
        if (!isHeld && every(fight, 3)) frost(fight, self);
        if (fight.bout.phase > 1 && every(fight, 9, 1.5)) tide(fight);
      },
      fell,
      memory: [volleyOf],
      show: (fight) => ({ points: { shot: volleyOf(fight).shot } }),
    }),
  ],
};
