// Wave after wave on a rainbow floor, each paid for in gems.
import { inBox, stepsBetween } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { bareArena } from '../../../engine/bosses/arena.ts';
import type { Boss } from '../../../engine/bosses/boss.ts';
import { furnished } from '../../../engine/bosses/fight.ts';
import type { Chapter } from '../../../engine/content/chapter.ts';
import { accessories, chance, some } from '../../../engine/items/loot.ts';
import { spoils } from '../../arenas/spoils.ts';
import { speaking } from '../../base/props.ts';
import { callColours, foesIn, lacquered, scorch } from './crowd.ts';
import { gong } from './gong.ts';
import { CALLS_EVERY, GONG, announce, cardOf, gatesOf, isBreak, payOut, release } from './programme.ts';
import { ENOUGH_WAVES, waveAt } from './waves.ts';

export const endlessArena: Boss = {
  id: 'arena',
  name: 'Arena',
  epithet: 'where the waves never end',
  text: 'Endless waves on a rainbow floor. The crowd calls colours, and those bands strike friend and foe alike, and strip the lacquer that turns your blows, so lead the pack onto them. Each wave pays gems at once, a fall costs nothing, and five waves make a champion.',
  hint: 'The crowd always calls the colour under your feet. Let the shiny ones chase you onto it, and then step off. You lose nothing by dying. I do it most days.',
  danger: 8,
  takesNothing: true,
  causes: [lacquered.id],
  phases: [
    'A *called colour* strikes friend and foe',
    'Only a called colour strips *lacquer*',
    'The crowd wants *more*',
  ],
  rewards: spoils(
    chance(0.3, some('rainbow-gem')),
    chance(0.3, some('ruby-gem')),
    some('rainbow-shard', 3, 6),
    ...accessories('gold', 0.15, 2),
  ),
  experience: 60,
  memory: [cardOf],
  arena: () => bareArena(19, 13),
  begin: announce,
  advance(fight) {
    const { stage, bout } = fight;
    const card = cardOf(fight);
    // Those slain here never come back by themselves.
    stage.zone.fallen = stage.zone.fallen.filter(({ x, y }) => !inBox(bout.box, x, y));
    if (isBreak(fight)) {
      const wait = Math.ceil((card.next - stage.tick) / seconds(1));
      bout.caption = `Wave ${card.wave + 1} in ${wait}. To leave, sound the *gong*`;
      if (wait <= 0) announce(fight);
      return;
    }
    const isWaiting = gatesOf(fight).length > 0;
    if (!isWaiting && foesIn(fight).length === 0) payOut(fight);
    else if (stage.tick >= card.next) {
      card.next = stage.tick + (isWaiting ? CALLS_EVERY / 3 : CALLS_EVERY);
      if (isWaiting) release(fight);
      else bout.caption = `Wave ${card.wave}. The crowd calls *${callColours(fight, waveAt(card.wave)).join(', ')}*!`;
    }
  },
  left(fight) {
    const { wave } = cardOf(fight);
    return Math.min(1, (gatesOf(fight).length + foesIn(fight).length) / waveAt(wave).foes.length);
  },
  isWon: (fight) => cardOf(fight).cleared >= ENOUGH_WAVES && (cardOf(fight).hasBowed > 0 || fight.heroes.length === 0),
  fell: scorch,
  show: (fight) => ({
    numbers: { wave: cardOf(fight).wave, cleared: cardOf(fight).cleared },
    points: { gates: gatesOf(fight) },
  }),
  aim(fight, hero) {
    const [next] = [...furnished(fight, GONG), ...foesIn(fight)].sort(
      (a, b) => stepsBetween(a, hero) - stepsBetween(b, hero),
    );
    return next && { x: next.x, y: next.y };
  },
};

export const ENDLESS_ARENA: Chapter = {
  bosses: [endlessArena],
  props: [
    speaking(
      GONG,
      'Gong',
      'Sound',
      "Between the Arena's waves it calls the next one, or lets you leave with your winnings.",
    ),
  ],
  scripts: [gong],
  conditions: [lacquered],
};
