import { DIRECTIONS, ahead, stepsBetween } from '../../../../core/grid.ts';
import { shuffled } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { tilesIn } from '../../engine/bosses/arena.ts';
import { threaten } from '../../engine/bosses/threats.ts';
import { laneOf, ringOf } from '../../engine/combat/effects.ts';
import { champion, onFloor } from './champion.ts';

const gravehound = champion({
  animal: 'hound',
  toughness: 2.4,
  name: 'Gravehound',
  epithet: 'who buried the alphabet',
  text: 'Leads a pack of rats. Its howl raises the dead in a wide ring around you, and then under your feet.',
  hint: 'When it howls, the ground rises around you and under you. Two steps off is the safe place.',
  phases: ['When it howls, stand *between* the rings', 'More of its *pack* come'],
  comesFrom: 'The first or fifth floor of Delve',
  danger: 1,
  health: 90,
  pack: ['rat', 'rat', 'rat'],
  prize: 'iron',
  floor: `
    ю.............ю
    ..ж.........ж..
    ...ю.......ю...
    ...............
    ...............
    ...............
    ...ю.......ю...
    ..ж.........ж..
    ю.............ю`,
  rage(fight, _self, prey) {
    const { stage } = fight;
    const blow = { tag: 'howl', attack: 6 };
    threaten(fight, onFloor(fight, ringOf(stage, prey, 3)), { ...blow, warning: seconds(0.7) });
    threaten(fight, onFloor(fight, ringOf(stage, prey, 0, 1)), { ...blow, warning: seconds(1.2), isQuiet: true });
  },
});

const cinderwing = champion({
  animal: 'drake',
  toughness: 6,
  name: 'Cinderwing',
  isProperName: true,
  epithet: 'who burns the page',
  text: 'The eldest drake, with a flight of bats. It spits embers at the roof, which rain down on you and all around.',
  hint: 'Embers fall where you stand. Keep walking, and close in while it is out of breath.',
  phases: ['*Embers* fall where you stand', 'The *roof* itself is burning'],
  danger: 3,
  health: 90,
  pack: ['bat', 'bat', 'hound'],
  prize: 'fire-essence',
  floor: `
    ЖЖЖЖ.........ЖЖЖЖ
    ЖЖ.............ЖЖ
    Ж....Ж.....Ж....Ж
    ....ЖЖ.....ЖЖ....
    .................
    .................
    .................
    ....ЖЖ.....ЖЖ....
    Ж....Ж.....Ж....Ж
    ЖЖ.............ЖЖ
    ЖЖЖЖ.........ЖЖЖЖ`,
  rage(fight, _self, prey) {
    const others = onFloor(fight, tilesIn(fight.bout.box)).filter((at) => stepsBetween(at, prey) > 1);
    const tiles = [
      prey,
      ahead(prey, prey.facing),
      ...shuffled(fight.random, others).slice(0, 20 + 15 * fight.bout.phase),
    ];
    threaten(fight, tiles, {
      tag: 'embers',
      attack: 5,
      warning: seconds(0.9),
      lasts: seconds(0.8),
      inflicts: 'burning',
    });
  },
});

const oldFrost = champion({
  animal: 'bear',
  name: 'Old Frost',
  isProperName: true,
  epithet: 'who slept through spring',
  text: 'A white bear with a hound at his heel. His coat halves the harm of shots. His stamp cracks the ice beside him, and then in a ring farther out.',
  hint: 'He stamps twice: near, and then far. Step away, and step straight back in.',
  phases: ['He stamps *near*, and then *far*', 'He calls another *hound*'],
  danger: 3,
  health: 95,
  toughness: 6.5,
  pack: ['hound'],
  prize: 'water-essence',
  floor: `
    ~~~...........~~~
    ~...............~
    ..░░.........░░..
    ..░и.........и░..
    .................
    .................
    .................
    ..░и.........и░..
    ..░░.........░░..
    ~...............~
    ~~~...........~~~`,
  rage(fight, self) {
    const { stage } = fight;
    const blow = { tag: 'stamp', attack: 3 };
    threaten(fight, onFloor(fight, ringOf(stage, self, 1)), { ...blow, warning: seconds(1.1) });
    threaten(fight, onFloor(fight, ringOf(stage, self, 3, 4)), { ...blow, warning: seconds(1.8), isQuiet: true });
  },
});

const hornlord = champion({
  animal: 'minotaur',
  name: 'Hornlord',
  epithet: 'who goes straight to the point',
  text: 'The king of the minotaurs, among his snakes. His bellow brings the roof down along your row and your column.',
  hint: 'Rocks fall along your row and column, so move on the slant. And let him meet a wall.',
  phases: ['Rocks fall along your *row* and *column*', 'He bellows for his *snakes*'],
  danger: 3,
  health: 95,
  toughness: 10,
  pack: ['snake', 'snake'],
  prize: 'earth-essence',
  floor: `
    ♣♣♣...........♣♣♣
    ♣...............♣
    ....#.......#....
    ...ф#.......#ф...
    .................
    .................
    .................
    ...ф#.......#ф...
    ....#.......#....
    ♣...............♣
    ♣♣♣...........♣♣♣`,
  rage(fight, _self, prey) {
    const lanes = DIRECTIONS.flatMap((direction) => laneOf(fight.stage, prey, direction, 16));
    threaten(fight, onFloor(fight, [prey, ...lanes]), { tag: 'rockfall', attack: 6, warning: seconds(1.1) });
  },
});

export const CHAMPIONS = [gravehound, cinderwing, oldFrost, hornlord];
