import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playUntil, runAt } from '../../../../test/cards/runs.ts';
import { fightWith } from '../../../../test/cards/scenario.ts';
import { registryOf, toyGame } from '../../../../test/support/toy-game.ts';
import { OptionError, loadRun, startRun } from '../../../apps/library/index.ts';
import { shuffled, stream } from '../../../core/random.ts';
import { start } from '../../../core/run/start.ts';
import { bardBot, casualBot } from '../bot/bard.ts';
import { AUGMENTS } from '../content/augments.ts';
import { CARDS } from '../content/cards.ts';
import { FOES } from '../content/foes.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { LEVELS } from '../content/levels.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { UPGRADES } from '../content/upgrades.ts';
import { cards } from './game.ts';
import { faultOf, perksOf } from './gig.ts';
import { viewOf } from './view.ts';

const anyOf = (ids) => fc.constantFrom(...ids);

const anyBand = fc.uniqueArray(anyOf(MUSICIANS.ids), { maxLength: 5, size: 'max' });

/** Calls `check` around each command of a gig with an odd deck and band, played now well and now at random. */
function forAnyPlay(check, numRuns = 40) {
  const options = fc.record({
    seed: fc.string(),
    instrument: anyOf(INSTRUMENTS.ids),
    level: fc.integer({ min: 0, max: 10 }),
    sheets: fc.array(anyOf(CARDS.ids), { maxLength: 14, size: 'max' }),
  });
  const dice = fc.array(fc.nat(), { minLength: 150, maxLength: 150 });
  const property = fc.property(
    options,
    fc.array(anyOf(FOES.ids), { minLength: 15, maxLength: 15 }),
    anyBand,
    dice,
    (start, foes, band, rolls) => {
      const gig = { ...cards.create(start), foes, band: band.map((id) => ({ id, tally: 0 })) };
      for (const roll of rolls) {
        const legal = cards.legal(gig);
        if (legal.length === 0) break;
        const before = structuredClone(viewOf(gig));
        const command =
          roll % 4 === 0 ? legal[(roll >> 2) % legal.length] : (before.fight ? bardBot() : casualBot('')).act(before);
        const events = [];
        expect(cards.apply(gig, command, (event) => events.push(event)).ok).toBe(true);
        check({ gig, before, command, events });
      }
    },
  );
  fc.assert(property, { numRuns, seed: 20 });
}

test('the content is all there', () => {
  const ofRank = (rank) => FOES.all.filter((foe) => foe.rank === rank);
  const sizes = [INSTRUMENTS, MUSICIANS, AUGMENTS, UPGRADES, ENCOUNTERS].map(({ all }) => all.length);
  expect([...sizes, LEVELS.length - 1, ofRank('enemy').length, ofRank('elite').length]).toEqual([
    3, 34, 18, 6, 17, 10, 24, 6,
  ]);
  expect(ofRank('boss').map((boss) => boss.floor)).toEqual([3, 3, 3, 6, 6, 9, 9, 12, 12, 15, 15]);
  expect(new Set(FOES.all.map(({ habit }) => habit)).size).toBe(FOES.all.length);
});

test('every card is in exactly one place, and a save changes nothing', () => {
  forAnyPlay(({ gig, command }) => {
    expect(faultOf(gig)).toBeUndefined();
    if (command.type !== 'place') expect(cards.restore(cards.store(gig))).toEqual(gig);
  }, 20);
});

test('preview and intent equal the outcome', () => {
  forAnyPlay(({ gig, before, command, events }) => {
    if (command.type !== 'perform') return;
    const { preview, standing } = before.fight;
    const sum = (type, on) =>
      events.filter((e) => e.type === type && e.on === on).reduce((all, e) => all + e.amount, 0);
    expect(events.filter(({ type }) => type !== 'victory' && type !== 'defeat')).toEqual(preview.events);
    expect(preview.health).toBe(standing.health - preview.taken + sum('heal', 'bard'));
    expect(preview.foeHealth).toBe(standing.foeHealth - preview.dealt + sum('heal', 'foe'));
    expect(gig.phase.name === 'lost').toBe(preview.health === 0);
    const blows = events.filter((event) => event.on === 'bard' && event.by === 'blow');
    if (gig.phase.name !== 'fight' || gig.floor !== before.floor) return;
    expect(gig.phase.standing).toMatchObject({ health: preview.health, foeHealth: preview.foeHealth });
    expect(blows.map((blow) => blow.amount + blow.blocked)).toEqual(
      Array(preview.answer?.hits ?? 0).fill(preview.answer?.damage),
    );
  });
});

test('the preview is exact with any band, tune and foe', () => {
  const card = fc.tuple(anyOf(CARDS.ids), fc.integer({ min: 1, max: 5 })).map(([kind, note]) => `${kind}:${note}`);
  const tune = fc.array(fc.oneof({ arbitrary: card, weight: 5 }, { arbitrary: fc.constant('-'), weight: 1 }), {
    minLength: 3,
    maxLength: 3,
  });
  const property = fc.property(
    anyOf(FOES.ids),
    anyBand,
    fc.array(tune, { minLength: 3, maxLength: 3 }),
    (foe, band, tunes) => {
      const { gig, play } = fightWith(foe, { band, foeHealth: 900, foeMaxHealth: 900, coins: 40, holding: 2 });
      for (const each of tunes) {
        if (gig.phase.name !== 'fight') return;
        const { shown, events, health, foeHealth } = play(each.join(' '));
        const change = (on) =>
          events.reduce(
            (sum, { type, amount, ...event }) =>
              sum + (event.on === on ? ({ hit: -amount, heal: amount }[type] ?? 0) : 0),
            0,
          );
        expect(shown.preview).toMatchObject({ health, foeHealth });
        expect([shown.standing.health + change('bard'), shown.standing.foeHealth + change('foe')]).toEqual([
          health,
          foeHealth,
        ]);
        expect(events.slice(0, shown.preview.events.length)).toEqual(shown.preview.events);
        expect(events.filter(({ amount }) => amount !== undefined && !Number.isInteger(amount))).toEqual([]);
      }
    },
  );
  fc.assert(property, { numRuns: 600, seed: 20 });
});

test('the view is the same whatever the order of the draw pile, and keeps the seed until the end', () => {
  forAnyPlay(({ gig }) => {
    if (gig.phase.name !== 'fight') return;
    const draw = shuffled(stream(String(gig.tick), 'other'), gig.phase.draw);
    const other = { ...gig, seed: 'other', phase: { ...gig.phase, draw, random: [4, 3, 2, 1] } };
    expect(JSON.stringify(viewOf(other))).toBe(JSON.stringify(viewOf(gig)));
  }, 15);
});

test('an upgrade touches one copy, a reward comes once, and a fight starts clean', () => {
  forAnyPlay(({ gig, before, command }) => {
    const others = (deck) => deck.filter((card) => card.id !== command.card);
    if (command.type === 'upgrade') expect(others(gig.deck)).toEqual(others(before.deck));
    if (before.fight) expect(gig.deck).toEqual(before.deck);
    if (command.type === 'add' && gig.phase.name !== 'reward')
      expect(cards.apply(gig, command, () => {}).ok).toBe(false);
    if (gig.floor === before.floor) return;
    const clean = {
      turn: 0,
      hype: 0,
      poise: 0,
      thorns: 0,
      spread: 0,
      groove: 0,
      warmth: 0,
      cheer: 0,
      jest: 0,
      fury: 0,
      earworm: perksOf(gig).startEarworm,
    };
    expect(gig.phase).toMatchObject({ standing: clean, aside: [], discard: [] });
  }, 25);
});

test('a refused command changes nothing', () => {
  const command = fc.record({
    type: anyOf([
      'augment',
      'place',
      'take-back',
      'perform',
      'upgrade',
      'add',
      'remove',
      'copy',
      'hire',
      'enter',
      'choose',
      'buy',
      'skip',
      'dance',
    ]),
    door: fc.nat(3),
    option: fc.nat(3),
    ware: fc.nat(7),
    musician: anyOf([...MUSICIANS.ids, 'constructor']),
    card: fc.integer({ min: -1, max: 14 }),
    slot: fc.integer({ min: -1, max: 3 }),
    note: fc.integer({ min: 0, max: 6 }),
    augment: anyOf([...AUGMENTS.ids, 'constructor']),
    upgrade: anyOf([...UPGRADES.ids, 'constructor']),
    kind: anyOf([...CARDS.ids, 'constructor']),
  });
  const property = fc.property(fc.nat(60), fc.array(command, { minLength: 20 }), (tick, commands) => {
    const run = playUntil(startRun('cards', { seed: tick }), (view) => view.tick >= tick);
    for (const each of commands) {
      const hash = run.hash();
      expect(run.send(each).ok).toBe(run.hash() !== hash);
    }
  });
  fc.assert(property, { numRuns: 40 });
});

test('every fight ends, whatever tune is played for ever, with any band', () => {
  const tune = fc.array(anyOf(CARDS.all.filter((kind) => !kind.once).map((kind) => kind.id)), { maxLength: 3 });
  const property = fc.property(anyOf(FOES.ids), tune, anyBand, (foe, kinds, band) => {
    const { gig, play } = fightWith(foe, { band, foeHealth: 5000, foeMaxHealth: 5000 });
    for (let turn = 0; turn < 1500 && gig.phase.name === 'fight'; turn++) play(kinds.join(' '));
    expect(gig.phase.name).not.toBe('fight');
  });
  fc.assert(property, {
    seed: 20,
    examples: [
      ['slime', ['sustain', 'refrain', 'refrain'], []],
      ['troll', ['hum:3', 'hum:2', 'hum:1'], ['turtle', 'otter', 'mouse', 'octopus', 'rabbit']],
    ],
  });
});

test('a fight with no cards left to draw still resolves', () => {
  const { gig, fight, play } = fightWith();
  fight.aside = fight.draw.splice(0);
  expect(play().taken).toBe(11);
  expect(cards.legal(gig)).toEqual([{ type: 'perform' }]);
});

test('a run reloaded after every command ends as one that is not', () => {
  const bot = bardBot();
  let run = startRun('cards', { seed: 'żółw' });
  while (run.outcome === 'playing') {
    run.send(bot.act(run.view()));
    run = loadRun(run.save({ compress: false }));
  }
  expect(run.hash()).toBe(playUntil(startRun('cards', { seed: 'żółw' })).hash());
});

test('an enemy leaves 5 health, an upgrade and common cards; a boss full health and rare cards not yet owned', () => {
  const run = runAt(({ floor, fight }) => floor === 2 && fight?.preview.foeHealth === 0 && fight.preview.health < 35);
  const { health } = run.view().fight.preview;
  const offered = () => run.legal().flatMap(({ kind }) => (kind ? CARDS.get(kind).rarity : []));
  run.send({ type: 'perform' });
  expect(run.view()).toMatchObject({ phase: 'upgrade', health: health + run.view().perks.restHeal });
  run.send({ type: 'skip' });
  expect(offered()).toEqual(['common', 'common', 'common']);

  playUntil(run, (view) => view.floor === 6 && view.phase === 'reward');
  expect(run.view().health).toBe(run.view().perks.maxHealth);
  expect(offered()).toEqual(['rare', 'rare', 'rare']);
  expect(run.legal().filter(({ kind }) => run.view().deck.some((card) => card.kind === kind))).toEqual([]);
});

test('augments that act outside a turn', () => {
  const begin = (augment) => runAt((view) => view.augment === augment, {}, 0);
  expect(begin('heirloom').view().dialog.title).toBe('Learn a rare card');
  const schooled = playUntil(begin('music-lessons'), (view) => view.floor === 1).view();
  expect(schooled.deck.flatMap((card) => card.upgrades)).toHaveLength(4);
  const { gig, play } = fightWith('boar', { augment: 'honey-tea', health: 10, foeHealth: 1 });
  play('strum');
  expect(gig.health).toBe(22);
});

test('an augment that is put off comes after the first fight, with its gifts and the usual rewards', () => {
  const afterTaking = (augment) => {
    const run = runAt(({ dialog }) => dialog?.options[0].command.augment === augment, {}, 0);
    const offer = run.legal().slice(0, 3);
    run.send({ type: 'skip' });
    expect(run.view()).toMatchObject({ floor: 1, phase: 'fight', augment: null });
    const again = loadRun(playUntil(run, (view) => !view.fight).save());
    expect([again.legal(), again.send({ type: 'skip' }).ok]).toEqual([offer, false]);
    const { health } = again.view();
    again.send(offer[0]);
    const steps = [again.view().health - health];
    for (; again.view().phase !== 'road'; again.send({ type: 'skip' })) steps.push(again.view().dialog.title);
    return steps;
  };
  const usual = ['Upgrade a card', 'Learn a card'];
  expect(afterTaking('big-lungs')).toEqual([10, ...usual]);
  expect(afterTaking('heirloom')).toEqual([0, 'Learn a rare card', 'Learn a rare card', ...usual]);
  expect(afterTaking('music-lessons')).toEqual([
    0,
    ...[5, 4, 3, 2].map((n) => `Upgrade a card (${n} to go)`),
    ...usual,
  ]);
});

test.each([{ type: 'skip' }, undefined])('a format 1 save that waits for its augment plays on after %o', (command) => {
  const run = loadRun(new Uint8Array(readFileSync('test/saves/cards-augment-1.glyphsave')));
  expect(run.view()).toMatchObject({ floor: 0, phase: 'augment', instrument: 'drum' });
  expect(run.send(command ?? run.legal()[0]).ok).toBe(true);
  expect(playUntil(run, (view) => view.floor === 3).view()).toMatchObject({ floor: 3, augment: expect.any(String) });
});

test('difficulty picks a level, and options of other games are ignored', () => {
  const attackOf = (options) =>
    playUntil(startRun('cards', { seed: 1, ...options }), (view) => view.fight).view().fight.standing.foeAttack;
  expect(['easy', 'normal', 'hard'].map((difficulty) => attackOf({ difficulty }))).toEqual([9, 11, 13]);
  expect(startRun('cards', { seed: 1, class: 'wizard', place: 7 }).hash()).toBe(startRun('cards', { seed: 1 }).hash());
  for (const bad of [{ level: 11 }, { level: 1.5 }, { instrument: 'kazoo' }, { sheets: 'anthem' }, { sheets: ['x'] }]) {
    expect(() => startRun('cards', bad)).toThrow(OptionError);
  }
});

test('a tavern gig has three floors, a card for each sheet, and tells its host of a win', () => {
  const sheets = ['power-chord', 'drum-solo', 'finale', 'wall-of-sound', 'ballad', 'anthem'];
  const visit = (world) =>
    world.isAway ? { game: 'cards', options: { seed: 'gig', tavern: true, sheets } } : undefined;
  const run = start(registryOf(toyGame('adventure', { visit }), cards), 'adventure', { seed: 'host' });
  run.send({ type: 'visit' });
  expect(
    run
      .view()
      .deck.slice(10)
      .map((card) => card.kind),
  ).toEqual(sheets);
  const end = playUntil(run, (view) => view.ending).view();
  expect(end).toMatchObject({ phase: 'won', floor: 3 });
  expect(FOES.get(end.foes[2]).gimmick).toBeDefined();
  run.send({ type: 'leave' });
  expect(run.tick()).toEqual([{ type: 'back', outcome: 'won' }]);
});

test('a save with a card in two places is refused', () => {
  const { gig, fight } = fightWith();
  fight.hand.push(fight.draw[0]);
  expect(() => cards.restore(cards.store(gig))).toThrow('a card is not in exactly one place');
});

test('a format 1 save opens whole, and plays on to the end', () => {
  const run = loadRun(new Uint8Array(readFileSync('test/saves/cards-1.glyphsave')));
  const view = run.view();
  expect(view).toMatchObject({ floor: 9, instrument: 'lute', fight: { foe: 'conductor' } });
  expect(view.fight.staff).not.toContain(null);
  expect(view.deck.flatMap((card) => card.upgrades).length).toBeGreaterThanOrEqual(6);
  expect(view.song).toHaveLength(9);
  expect(playUntil(run).outcome).not.toBe('playing');
});
