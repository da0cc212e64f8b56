import type { Outland } from '../../engine/maps/outland.ts';
import { chest, type Mark } from '../../engine/maps/stamp.ts';
import { escorted, pack } from '../../engine/maps/wildlife.ts';
import { ever } from '../../engine/quests/quest.ts';
import { FINALE } from '../base/journey.ts';
import { pots, sign, sitesOn } from '../outlands/parts.ts';
import type { Sanctum } from '../outlands/sanctum.ts';
import { LOCKS } from './locks.ts';

const pencilled = (creature: string, elite?: boolean): Mark => ({ ground: 'grid', creature, elite });

const site = sitesOn('firm-grid', {
  '~': { ground: 'nothing' },
  ':': { ground: 'grid' },
  C: chest('void-hoard'),
  T: { scenery: 'torn-tree' },
  R: { scenery: 'torn-rock' },
  V: { scenery: 'void-vein' },
  e: pencilled('eraser'),
  o: pencilled('nought'),
  g: pencilled('glitch'),
  b: pencilled('backspace'),
});

const on = (ground: string, mark: Mark = {}): Mark => ({ ...mark, ground });

export const LAST_PAGE: Sanctum = {
  boss: FINALE,
  name: 'The Last Page',
  wall: 'arena-wall',
  gate: {
    id: 'last-gate',
    name: 'Last gate',
    text: 'It opens when the puzzle behind each of the three locks is solved.',
  },
  tasks: LOCKS.map(({ boss }) => ever(`beat:${boss}`)),
};

export const VOID_PLAN: Outland = {
  name: 'Void',
  arrival: site(
    'the-margin',
    'The Margin',
    `
    T...S...R
    ..A...B..
    ....@....
    R...P...T`,
    { A: { creature: 'proofreader' }, B: { creature: 'half-a-man' }, S: sign('void-sign') },
  ),
  goals: [],
  discoveries: [
    site(
      'lost-lane',
      'The Lost Lane',
      `
      ~ff,,fff~:
      ,t,,,,,t,:
      ==========
      ,*,W,S,K,~
      :~,,,*,,::`,
      {
        ',': on('grass'),
        '=': on('path'),
        f: on('grass', { scenery: 'fence' }),
        t: on('grass', { scenery: 'apple-tree' }),
        '*': on('grass', { scenery: 'flower' }),
        W: on('grass', { scenery: 'well' }),
        S: on('grass', sign('lane-sign')),
        K: on('grass', chest('lost-lane')),
      },
    ),
    site(
      'stolen-shore',
      'Stolen Shore',
      `
      :,,Y,,,~~
      ,,wwww,,:
      ,wwswww,,
      :,wwww,K,
      ~~,,,Y,,:`,
      {
        w: on('water'),
        s: on('water', { creature: 'shark' }),
        Y: on('sand', { scenery: 'palm' }),
        K: on('sand', chest('stolen-shore')),
      },
    ),
    site(
      'the-spiral',
      'The Spiral',
      `
      ~~~~~~~~~~~
      ~:::::::::~
      ~:~~~~~~~:~
      ~:~::::K~:~
      ~:~:~~~~~:~
      ~:~:::::::~
      S:~~~~~~~~~`,
      { K: chest('the-spiral'), S: sign('spiral-sign') },
    ),
    site(
      'wastebasket',
      'The Wastebasket',
      `
      R:::R:::R
      ::e:::E::
      :::.C.:::
      ::::e::::
      R:::::::R`,
      { E: pencilled('eraser', true) },
    ),
    site(
      'division-by-zero',
      'Division by Zero',
      `
      ::4:::4::
      ~~~~.~~~~
      ::o:C:O::
      :::::::::`,
      { 4: pencilled('number-4'), O: pencilled('nought', true) },
    ),
    site(
      'errata',
      'Errata',
      `
      T:g:::g:T
      :::.E.:::
      T:::::::T`,
      { E: { prop: { kind: 'oracle', holds: 'errata' } } },
    ),
    site(
      'inkwell',
      'The Inkwell',
      `
      .V.~~~.V.
      ..~~~~~..
      b:~~V::::
      ..~~~~~.b
      .V.~~~.V.`,
    ),
    site(
      'first-draft',
      'First Draft',
      `
      ■■■:■■:■■
      ■:::::::~
      ■:?.C.?:■
      ~:::::::■
      ■■:S:■■:■`,
      { '?': pencilled('question-mark'), S: sign('draft-sign') },
    ),
  ],
  finds: [
    escorted(pack('eraser', 1, 1, 3), 'backspace'),
    escorted(pack('nought', 1, 1, 2), 'glitch'),
    pack('glitch', 1, 2, 3),
    pack('backspace', 1, 2, 3),
    pots(5, 'firm-grid'),
  ],
};
