import { Catalog } from '../../../core/catalog.ts';
import type { Foe, Gimmick, Move } from '../rules/foe.ts';
import * as gimmicks from './gimmicks.ts';

const hit = (attack: number, more: Move = {}): Move => ({ attack, ...more });

type Details = Pick<Foe, 'floor' | 'taunt'> & { readonly health?: number };

function enemy(id: string, name: string, details: Details & Pick<Foe, 'moves'>): Foe {
  return { id, name, health: 100, ...details };
}

function boss(id: string, name: string, gimmick: Gimmick, details: Details): Foe {
  return { id, name, health: 100, moves: [hit(1.25), hit(1), hit(1.75)], gimmick, ...details };
}

export const FOES = new Catalog<Foe>('foe', [
  enemy('boar', 'Boar', { floor: 1, moves: [hit(1), hit(1), hit(1)], taunt: 'Snort! Get off my stage!' }),
  enemy('ogre', 'Ogre', { floor: 1, moves: [hit(0.5), hit(0.5), hit(2)], taunt: 'One... two... SMASH!' }),
  enemy('slime', 'Slime', {
    floor: 1,
    moves: [hit(0.75), hit(0.5, { mend: 0.5 }), hit(1.25)],
    taunt: 'Blub. I always grow back.',
  }),
  enemy('knight', 'Knight', { floor: 2, moves: [hit(1.5), { guard: 1 }, hit(1.5)], taunt: 'Have at thee, minstrel!' }),
  enemy('bandit', 'Bandit', { floor: 2, moves: [hit(2), hit(0.5), hit(0.5)], taunt: 'Your lute or your life!' }),
  enemy('bats', 'Bat Choir', {
    floor: 2,
    health: 85,
    moves: [hit(0.4, { hits: 3 }), hit(0.5, { hits: 2 }), hit(0.4, { hits: 4 })],
    taunt: 'Eee! Eee! Eee!',
  }),
  enemy('wolf', 'Wolf', {
    floor: 4,
    moves: [{ fury: 5 }, hit(1), hit(0.6, { hits: 2 })],
    taunt: 'I sing too. Awoooo!',
  }),
  enemy('crab', 'Crab', {
    floor: 4,
    health: 80,
    moves: [hit(0.75, { guard: 0.75 }), hit(0.75, { guard: 0.75 }), hit(0.6, { hits: 2 })],
    taunt: 'Try and crack this shell.',
  }),
  enemy('cactus', 'Cactus', {
    floor: 4,
    moves: [hit(0.5, { spikes: 2 }), hit(1.25), hit(0.75, { spikes: 3 })],
    taunt: 'Go on. Give me a hug.',
  }),
  enemy('witch', 'Witch', {
    floor: 5,
    moves: [hit(0.75, { hex: 1 }), hit(1, { hex: 2 }), hit(1.25)],
    taunt: 'Such pretty cards. Mine!',
  }),
  enemy('skeleton', 'Skeleton', {
    floor: 5,
    moves: [hit(1), hit(1, { rattles: true }), hit(1.25)],
    taunt: 'I rattle off the beat.',
  }),
  enemy('ghost', 'Ghost', {
    floor: 7,
    health: 90,
    moves: [hit(0.6, { pierces: true }), hit(1), hit(0.9, { pierces: true })],
    taunt: 'Walls cannot stop meee.',
  }),

  boss('heckler', 'Heckler', gimmicks.boosOneNote, { floor: 3, health: 110, taunt: 'You call that music?' }),
  boss('bullfrog', 'Bullfrog King', gimmicks.hatesLeaps(2), {
    floor: 3,
    health: 110,
    taunt: 'Only the king may leap.',
  }),
  boss('siren', 'Mirror Siren', gimmicks.swapsClimbAndFall, { floor: 6, health: 115, taunt: 'Up is down, sailor.' }),
  boss('piper', 'Rat Piper', gimmicks.luresCards, { floor: 6, health: 85, taunt: 'Your cards like me better.' }),
  boss('conductor', 'Conductor', gimmicks.requestsShapes(6), { floor: 9, taunt: 'From the top. My way.' }),
  boss('tick-tock', 'Tick-Tock', gimmicks.keepsTime, { floor: 9, taunt: 'You are late.' }),
  boss('mockingbird', 'Mockingbird', gimmicks.mocksRepeats, { floor: 12, taunt: 'Heard it! Heard it!' }),
  boss('diva', 'The Diva', gimmicks.drownsOut(20), { floor: 12, health: 90, taunt: 'Nobody outsings me.' }),
  boss('hush', 'The Hush', gimmicks.silencesSlots, { floor: 15, health: 80, taunt: 'All songs end.' }),
  boss('discord', 'Discord', gimmicks.soursNotes(2), { floor: 15, taunt: 'I eat harmony.' }),
]);
