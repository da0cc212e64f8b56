import * as when from '../rules/boosts.ts';
import { doubled, plus, plusPer } from '../rules/boosts.ts';
import * as does from '../rules/effects.ts';
import { block, damage, fixed, only } from '../rules/effects.ts';
import { attack, defense, utility, type Design } from './card-design.ts';

/** The cards that are offered to one instrument only. */
export const INSTRUMENT_CARDS: Readonly<Record<string, Record<'common' | 'rare', Design[]>>> = {
  // Shapes, and the order of the cards.
  lute: {
    common: [
      attack('arpeggio', 'Arpeggio', { note: 2, power: 3, step: 1, effects: [does.volley(when.differentNote)] }),
      attack('high-note', 'High Note', { note: 4, power: 7, boost: plus(6, when.highest) }),
      attack('duet', 'Duet', { note: 3, power: 9, boost: plus(7, when.afterCard('attack')) }),
      attack('pluck', 'Pluck', { note: 1, power: 6, step: 2, effects: [damage, does.ring] }),
      attack('tremolo', 'Tremolo', {
        note: 3,
        power: 5,
        step: 2,
        boost: plus(3, when.inShape('echo')),
        effects: [does.flurry(2)],
      }),
      attack('snap', 'Snap', { note: 5, power: 18, step: 5, once: true }),
      defense('ladder', 'Ladder', { note: 1, power: 7, boost: doubled(when.inShape('climb')) }),
      defense('barre', 'Barre', { note: 4, power: 7, boost: plus(6, when.afterCard('attack')) }),
      defense('canon', 'Canon', { note: 2, power: 5, step: 2, effects: [block, does.blockAgain] }),
      utility('capo', 'Capo', { note: 1, power: 4, effects: [does.cheer], wild: true }),
    ],
    rare: [
      attack('virtuoso', 'Virtuoso', { note: 5, power: 7, boost: plusPer(4, when.stepSpanned) }),
      attack('stairway', 'Stairway', {
        note: 2,
        power: 12,
        effects: [damage, only(when.inShape('climb'), fixed(does.hype, 4))],
      }),
      attack('ovation', 'Ovation', { note: 4, power: 13, boost: doubled(when.afterShape('climb')) }),
      attack('smash', 'Smash', { note: 3, power: 28, step: 6, effects: [damage, fixed(does.draw, -2)], once: true }),
      defense('great-hall', 'Great Hall', {
        note: 3,
        power: 11,
        effects: [block, only(when.inShape('echo'), does.equalDamage)],
      }),
    ],
  },
  // Groove, many hits, and block.
  drum: {
    common: [
      attack('roll', 'Roll', { note: 2, power: 2, step: 1, effects: [does.volley(when.beat)] }),
      attack('rimshot', 'Rimshot', { note: 4, power: 6, boost: plusPer(3, when.hitLanded) }),
      attack('kick', 'Kick', { note: 2, power: 9, boost: plus(7, when.lowest) }),
      attack('march', 'March', { note: 1, power: 12, effects: [damage, fixed(does.groove, 1)] }),
      attack('gong', 'Gong', { note: 5, power: 18, step: 4, effects: [damage, fixed(does.provoke, 2)] }),
      attack('bongos', 'Bongos', { note: 3, power: 4, step: 2, effects: [does.flurry(2), fixed(block, 4)] }),
      defense('backbeat', 'Backbeat', { note: 2, power: 7, boost: doubled(when.grooveKept) }),
      defense('snare', 'Snare', { note: 4, power: 5, step: 2, effects: [block, does.equalThorns] }),
      defense('muffle', 'Muffle', { note: 3, power: 5, boost: plusPer(4, when.foeHit) }),
      utility('shaker', 'Shaker', { note: 5, power: 3, effects: [does.poise], once: true }),
    ],
    rare: [
      attack('thunder', 'Thunder', { note: 4, power: 3, step: 1, effects: [does.flurry(5), fixed(does.draw, -1)] }),
      attack('stampede', 'Stampede', {
        note: 5,
        power: 6,
        boost: plusPer(2, when.blockHeld),
        effects: [damage, does.spendBlock],
      }),
      defense('big-drum', 'Big Drum', { note: 1, power: 8, effects: [block, does.doubleBlock], once: true }),
      defense('breakbeat', 'Break', {
        note: 3,
        power: 14,
        boost: plusPer(5, when.grooveHeld),
        effects: [block, does.spendGroove],
      }),
      utility('pulse', 'Pulse', { note: 1, power: 2, effects: [does.groove, fixed(does.hype, 3)] }),
    ],
  },
  // Earworm, and big hands.
  flute: {
    common: [
      attack('birdsong', 'Birdsong', { note: 5, power: 13, boost: plusPer(1, when.earwormOnFoe) }),
      attack('flutter', 'Flutter', { note: 3, power: 8, boost: plusPer(3, when.cardUnplayed) }),
      attack('gust', 'Gust', { note: 2, power: 13, effects: [damage, fixed(does.draw, 2)] }),
      attack('shrill', 'Shrill', { note: 4, power: 12, effects: [damage, does.sting] }),
      defense('sigh', 'Sigh', { note: 1, power: 9, boost: plusPer(1, when.earwormOnFoe) }),
      defense('inhale', 'Inhale', { note: 2, power: 11, effects: [block, does.keepUnplayed] }),
      defense('breeze', 'Breeze', { note: 4, power: 9, effects: [block, fixed(does.heal, 3)] }),
      utility('jingle', 'Jingle', { note: 3, power: 4, boost: plus(2, when.inShape('echo')), effects: [does.earworm] }),
      utility('charm', 'Charm', { note: 1, power: 3, effects: [does.jest, fixed(does.earworm, 1)] }),
      utility('lament', 'Lament', { note: 2, power: 3, boost: plusPer(3, when.rest), effects: [does.earworm] }),
    ],
    rare: [
      attack('whirlwind', 'Whirl', { note: 4, power: 7, step: 1, effects: [does.volley(when.cardUnplayed)] }),
      attack('last-gasp', 'Gasp', {
        note: 5,
        power: 17,
        boost: plusPer(4, when.earwormOnFoe),
        effects: [damage, does.spendEarworm],
      }),
      attack('skylark', 'Skylark', { note: 4, power: 12, boost: doubled(when.allHigh) }),
      defense('trance', 'Trance', { note: 2, power: 11, boost: doubled(when.foeIsHumming) }),
      utility('chorus', 'Chorus', { note: 3, power: 1, effects: [does.spread], once: true }),
    ],
  },
};
