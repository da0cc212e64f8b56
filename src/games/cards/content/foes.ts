import { Catalog } from '../../../core/catalog.ts';
import type { Foe, Gimmick, Move, Rank } from '../rules/foe.ts';
import * as gimmicks from './gimmicks.ts';
import * as quirks from './quirks.ts';

const hit = (attack: number, more: Move = {}): Move => ({ attack, ...more });

type Details = Pick<Foe, 'floor' | 'taunt'> & Partial<Pick<Foe, 'health' | 'moves' | 'teaches'>>;

/** `habit` is its rule, or a warning about its moves. */
function ofRank(rank: Rank, moves: readonly Move[]) {
  return (id: string, name: string, habit: Gimmick | string, details: Details): Foe => ({
    id,
    name,
    rank,
    health: 100,
    moves,
    ...(typeof habit === 'string' ? { habit } : { habit: habit.rule, gimmick: habit }),
    ...details,
  });
}

const enemy = ofRank('enemy', [hit(1), hit(0.8), hit(1.2)]);
const elite = ofRank('elite', [hit(1), hit(1), hit(1.4)]);
const boss = ofRank('boss', [hit(1.1), hit(0.9), hit(1.5)]);

export const FOES = new Catalog<Foe>('foe', [
  enemy('boar', 'Boar', 'Charges every turn, so end it fast.', {
    floor: 1,
    moves: [hit(1), hit(1), hit(1)],
    taunt: 'Snort! Get off my stage!',
  }),
  enemy('ogre', 'Ogre', 'Every third blow is huge. Save a Fall for it.', {
    floor: 1,
    moves: [hit(0.5), hit(0.5), hit(2)],
    taunt: 'One... two... SMASH!',
  }),
  enemy('slime', 'Slime', 'Heals, so save up for one big turn.', {
    floor: 1,
    moves: [hit(0.75), hit(0.5, { mend: 0.15 }), hit(1.25)],
    taunt: 'Blub. I always grow back.',
  }),
  enemy('knight', 'Knight', 'Hits hard, then hides behind his shield.', {
    floor: 4,
    moves: [hit(1.5), { guard: 0.25 }, hit(1.5)],
    taunt: 'Have at thee, minstrel!',
  }),
  enemy('bandit', 'Bandit', 'His first blow is the worst.', {
    floor: 2,
    moves: [hit(2), hit(0.5), hit(0.5)],
    taunt: 'Your lute or your life!',
  }),
  enemy('bats', 'Bat Choir', 'Many small bites, which Jest and Thorns punish.', {
    floor: 2,
    health: 85,
    moves: [hit(0.4, { hits: 3 }), hit(0.5, { hits: 2 }), hit(0.4, { hits: 4 })],
    taunt: 'Eee! Eee! Eee!',
  }),
  enemy('wolf', 'Wolf', 'Howls first, and grows fiercer with every howl.', {
    floor: 4,
    moves: [{ fury: 5 }, hit(1), hit(0.6, { hits: 2 })],
    taunt: 'I sing too. Awoooo!',
  }),
  enemy('crab', 'Crab', 'Guards as it pinches. Earworm gets through.', {
    floor: 4,
    health: 80,
    moves: [hit(0.75, { guard: 0.2 }), hit(0.75, { guard: 0.2 }), hit(0.6, { hits: 2 })],
    taunt: 'Try and crack this shell.',
  }),
  enemy('cactus', 'Cactus', 'Each hit on it pricks you, so make few.', {
    floor: 4,
    moves: [hit(0.5, { spikes: 2 }), hit(1.25), hit(0.75, { spikes: 3 })],
    taunt: 'Go on. Give me a hug.',
  }),
  enemy('witch', 'Witch', 'Hexes cards out of your next hand.', {
    floor: 5,
    moves: [hit(0.75, { hex: 1 }), hit(1, { hex: 2 }), hit(1.25)],
    taunt: 'Such pretty cards. Mine!',
  }),
  enemy('skeleton', 'Skeleton', 'Breaks your Groove every third turn.', {
    floor: 5,
    moves: [hit(1), hit(1, { rattles: true }), hit(1.25)],
    taunt: 'I rattle off the beat.',
  }),
  enemy('ghost', 'Ghost', 'Pierces block. Only a Fall or a Jest helps.', {
    floor: 7,
    health: 90,
    moves: [hit(0.6, { pierces: true }), hit(1), hit(0.9, { pierces: true })],
    taunt: 'Walls cannot stop meee.',
  }),
  enemy('goose', 'Goose', quirks.honks, { floor: 4, moves: [hit(0.8), hit(0.4, { hits: 2 }), hit(1)], taunt: 'HONK.' }),
  enemy('mole', 'Mole', quirks.burrows, { floor: 4, health: 85, taunt: 'Cannot hear you up there.' }),
  enemy('raccoon', 'Raccoon', quirks.picksPockets, {
    floor: 4,
    moves: [hit(0.5, { hits: 2 }), hit(1), hit(1)],
    taunt: 'Nice purse.',
  }),
  enemy('toadstool', 'Toadstool', quirks.puffsSpores, {
    floor: 4,
    moves: [hit(0.75), hit(0.75, { hex: 1 }), hit(1.25)],
    taunt: 'Breathe in.',
  }),
  enemy('imp', 'Imp', quirks.hatesRepeats, {
    floor: 5,
    health: 90,
    moves: [hit(1), hit(0.75, { fury: 2 }), hit(1)],
    taunt: 'Bo-ring!',
  }),
  enemy('scarecrow', 'Scarecrow', quirks.wantsTricks, {
    floor: 5,
    moves: [hit(0.6), hit(1.2), hit(0.8, { rattles: true })],
    taunt: 'Do a trick!',
  }),
  enemy('harpy', 'Harpy', quirks.soars, {
    floor: 7,
    health: 80,
    moves: [hit(0.5), hit(0.8, { hits: 2 }), hit(1)],
    taunt: 'Speak up, worm!',
  }),
  enemy('golem', 'Golem', quirks.isStony, {
    floor: 7,
    health: 80,
    moves: [{ guard: 0.15 }, hit(1.6), hit(1.2)],
    taunt: 'I like rock.',
  }),
  enemy('wisp', 'Wisp', quirks.dodgesOnce, {
    floor: 7,
    health: 65,
    moves: [hit(1), hit(0.6, { pierces: true }), hit(1.2)],
    taunt: 'Missed me!',
  }),
  enemy('mimic', 'Mimic', quirks.bitesBack, {
    floor: 8,
    moves: [hit(0.5), hit(0.75), hit(0.75, { guard: 0.15 })],
    taunt: 'Free coins inside.',
  }),
  enemy('yeti', 'Yeti', quirks.sleepsLightly, {
    floor: 8,
    health: 110,
    moves: [hit(0.25), hit(0.4), hit(0.9)],
    taunt: 'Five more minutes.',
  }),
  enemy('troll', 'Troll', quirks.regrows, {
    floor: 10,
    health: 85,
    moves: [hit(0.8), hit(1.4), hit(0.8)],
    taunt: 'My bridge. My beat.',
  }),

  elite('minotaur', 'Minotaur', quirks.seesRed, { floor: 4, taunt: 'Calm me if you can.' }),
  elite('hydra', 'Hydra', quirks.hasHeads, {
    floor: 4,
    moves: [hit(0.3, { hits: 3 }), hit(0.25, { hits: 3 }), hit(0.4, { hits: 3 })],
    taunt: 'We sing in thirds.',
  }),
  elite('sphinx', 'Sphinx', quirks.posesRiddles, {
    floor: 4,
    moves: [hit(0.9), hit(0.9), hit(1.1)],
    taunt: 'Show your working.',
  }),
  elite('vampire', 'Vampire', quirks.drinksDeep, { floor: 4, health: 85, taunt: 'What a lovely throat.' }),
  elite('banshee', 'Banshee', quirks.wails, {
    floor: 7,
    health: 90,
    moves: [hit(0.75), hit(0.75), hit(1)],
    taunt: 'Sing it back to meee!',
  }),
  elite('dragon', 'Dragon', quirks.fliesHigh, {
    floor: 7,
    health: 80,
    moves: [hit(0.8), hit(0.8), hit(1.8)],
    taunt: 'Come up and get me.',
  }),

  boss('tutor', 'The Tutor', gimmicks.examines(5), {
    floor: 3,
    teaches: true,
    health: 75,
    moves: [hit(0.9), hit(0.8), hit(1.2)],
    taunt: 'Show me what you have learnt.',
  }),
  boss('heckler', 'Heckler', gimmicks.boosOneNote, { floor: 3, health: 95, taunt: 'You call that music?' }),
  boss('bullfrog', 'Bullfrog King', gimmicks.hatesLeaps(2), {
    floor: 3,
    health: 95,
    taunt: 'Only the king may leap.',
  }),
  boss('siren', 'Mirror Siren', gimmicks.swapsClimbAndFall, { floor: 6, health: 115, taunt: 'Up is down, sailor.' }),
  boss('piper', 'Rat Piper', gimmicks.luresCards, { floor: 6, health: 85, taunt: 'Your cards like me better.' }),
  boss('conductor', 'Conductor', gimmicks.requestsShapes(6), { floor: 9, taunt: 'From the top. My way.' }),
  boss('tick-tock', 'Tick-Tock', gimmicks.keepsTime, { floor: 9, taunt: 'You are late.' }),
  boss('mockingbird', 'Mockingbird', gimmicks.mocksRepeats, { floor: 12, taunt: 'Heard it! Heard it!' }),
  boss('diva', 'The Diva', gimmicks.drownsOut(20), { floor: 12, health: 80, taunt: 'Nobody outsings me.' }),
  boss('hush', 'The Hush', gimmicks.silencesSlots, { floor: 15, health: 80, taunt: 'All songs end.' }),
  boss('discord', 'Discord', gimmicks.soursNotes(2), { floor: 15, taunt: 'I eat harmony.' }),
]);
