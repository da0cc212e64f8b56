import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fightWith } from '../../../../test/cards/scenario.ts';
import { AUGMENTS } from '../content/augments.ts';
import { CARDS } from '../content/cards.ts';
import { FOES } from '../content/foes.ts';
import { perksOf } from '../rules/gig.ts';
import { powerText, slotNote, statusesOf } from './fight.ts';
import { intentText, narrate, outcomeText } from './narration.ts';

const numberAfter = (words, text) => Number(new RegExp(`${words} (\\d+)`).exec(text)?.[1] ?? 0);
/** Half of the picks are from `often`. */
const anyOf = (all, often) => fc.oneof(fc.constantFrom(...all), fc.constantFrom(...often));

test('what the preview says is what then happens to both sides', () => {
  const situation = fc.record({
    foe: anyOf(FOES.ids, ['slime']),
    tune: fc.array(anyOf(CARDS.ids, ['ballad', 'serenade', 'scream', 'refrain', 'hum']), { maxLength: 3 }),
    augment: fc.constantFrom(...AUGMENTS.ids),
    turn: fc.nat(5),
    health: fc.integer({ min: 1, max: 35 }),
    foeHealth: fc.integer({ min: 1, max: 40 }),
  });
  const wordings = new Set();
  const property = fc.property(situation, ({ foe, tune, ...start }) => {
    const { gig, play } = fightWith(foe, { ...start, foeMaxHealth: 40 });
    const { shown, health, foeHealth, events } = play(tune.join(' '));
    const text = outcomeText(shown);
    wordings.add(text.replace(/\d+/g, 'N'));
    expect(health).toBe(Math.max(0, start.health - numberAfter('take', text) + numberAfter('heal', text)));
    if (health > 0)
      expect(foeHealth).toBe(start.foeHealth - numberAfter('deal', text) + numberAfter('Foe heals', text));
    expect([text.includes('win'), text.includes('lose')]).toEqual([foeHealth === 0, gig.phase.name === 'lost']);
    const mending = events.find(({ type, on }) => type === 'heal' && on === 'foe');
    if (mending) expect(numberAfter('Heals', intentText(shown))).toBe(mending.amount);
    if (foeHealth === 0)
      expect(events.at(-1)).toEqual({ type: 'victory', healed: gig.health - health, coins: expect.any(Number) });
  });
  fc.assert(property, { numRuns: 1500, seed: 15 });
  expect(wordings.size, 'every wording was tried').toBe(8);
});

test('a tune that heals more than the foe hits says so', () => {
  const { shown } = fightWith('boar', { health: 20 }).play('ballad strum hum');
  expect(outcomeText(shown)).toBe('You deal 6 and heal 12');
});

test('healing that is wasted is not promised', () => {
  const { shown, events } = fightWith('boar', { foeHealth: 3 }).play('ballad strum');
  expect(slotNote(shown.preview, 0)).toEqual({ text: 'Heals 0', isBad: true });
  expect(narrate(events, 'Boar').at(-1)).toBe('Boar is beaten! +15 coins.');
  const hurt = fightWith('boar', { foeHealth: 3, health: 48 }).play('strum');
  expect(narrate(hurt.events, 'Boar').at(-1)).toBe('Boar is beaten! +2 health, +15 coins.');
});

test('Thorns that the bard always has are shown with those of the fight', () => {
  const { gig, fight } = fightWith('boar', { augment: 'studded-jacket', thorns: 5 });
  expect(statusesOf(fight.standing, perksOf(gig), 'bard')).toEqual({ thorns: 'Thorns 7' });
});

test('a fatal attack is told whole', () => {
  const { shown } = fightWith('boar', { health: 1 }).play('strum');
  expect(shown.intent.damage).toBeGreaterThan(1);
  expect(outcomeText(shown)).toBe(`‼ You take ${shown.intent.damage * shown.intent.hits} and lose`);
});

test('a slot counts its hits, and says what a dodge or a limit leaves of them', () => {
  const slotOf = (foe, tune, start) => {
    const { preview } = fightWith(foe, start).play(tune).shown;
    return [powerText(preview, 0, preview.events.find(({ type }) => type === 'play').sum), slotNote(preview, 0).text];
  };
  expect(slotOf('wisp', 'drum-solo')).toEqual(['7x3', 'Lands 14']);
  expect(slotOf('diva', 'strum', { warmth: 30 })).toEqual(['36', 'Lands 20']);
});
