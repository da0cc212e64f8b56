import { expect, test } from 'vitest';
import { seconds } from '../../../../../core/time.ts';
import { held } from '../../../engine/items/ledger.ts';
import { viewOf } from '../../../engine/modes/match-view.ts';
import { gathering, type Gathering } from '../../../testing/gathering.ts';
import { TRADE_DONE } from './trade.ts';

/** Ash offers two apples, and Wren five coins. */
function haggling() {
  const city: Gathering = gathering('city');
  const [ash, wren] = [city.enter('Ash'), city.enter('Wren')];
  city.play(ash, { type: 'trade-ask', hero: wren.hero.id });
  city.play(wren, { type: 'trade-ask', hero: ash.hero.id });
  city.play(ash, { type: 'trade-offer', stacks: [{ index: 0, count: 2 }], coins: 0 });
  city.play(wren, { type: 'trade-offer', stacks: [], coins: 5 });
  const trade = () => viewOf(city.match, ash).mode.detail.trade;
  const accept = (seat, version = trade().version) => city.match.send(seat, { type: 'trade-accept', version });
  return { ...city, ash, wren, trade, accept };
}

const wealth = ({ hero }) => [held(hero, 'apple'), held(hero, 'coin')];

test('a trade is made whole, and confirmed only once it is stored', () => {
  const { match, ash, wren, accept, trade, wait, events } = haggling();
  accept(ash);
  expect(wealth(ash)).toEqual([3, 20]);
  accept(wren);
  expect([wealth(ash), wealth(wren), match.pledges.length]).toEqual([[1, 25], [5, 15], 1]);
  expect([accept(wren).ok, match.send(ash, { type: 'trade-cancel' }).ok]).toEqual([false, false]);
  wait(5);
  expect([trade().isStoring, events.some(({ text }) => text === TRADE_DONE)]).toEqual([true, false]);
  match.mode.kept(match, 0);
  wait(1);
  expect([trade(), events.filter(({ text }) => text === TRADE_DONE).length]).toEqual([undefined, 2]);
});

test('any change clears both acceptances, and an acceptance of the old offer is refused', () => {
  const { ash, wren, accept, trade, play } = haggling();
  const { version } = trade();
  accept(wren);
  play(wren, { type: 'trade-offer', stacks: [], coins: 1 });
  expect(trade().theirs.hasAccepted).toBe(false);
  expect(accept(ash, version)).toEqual({ ok: false, reason: 'The offer has changed. Look again.' });
});

test('what is dropped after it was offered cannot be traded too', () => {
  const { ash, wren, accept, trade, play } = haggling();
  const { version } = trade();
  accept(ash);
  play(ash, { type: 'drop', index: 0 });
  expect(accept(wren, version).ok).toBe(false);
  expect([trade().mine.stacks, wealth(wren)]).toEqual([[], [3, 20]]);
});

test.each([
  [[{ index: 0, count: 4 }], 0],
  [[{ index: 9, count: 1 }], 0],
  [
    [
      { index: 0, count: 3 },
      { index: 0, count: 3 },
    ],
    0,
  ],
  [[], 21],
  [[], -1],
])('nobody offers what they lack: %j and %i coins', (stacks, coins) => {
  const { match, ash } = haggling();
  expect(match.send(ash, { type: 'trade-offer', stacks, coins }).ok).toBe(false);
});

test('a full bag stops a trade before anything moves', () => {
  const { match, ash, wren, accept } = haggling();
  const { slots } = viewOf(match, wren).hero.stats;
  wren.hero.bag = Array.from({ length: slots }, () => ({ item: 'plum', count: 1 }));
  expect(accept(ash).reason).toBe('Wren has no room for Apple.');
  expect(wealth(ash)).toEqual([3, 20]);
});

test.each(['drops out', 'leaves'])('a trade is off when one trader %s', (how) => {
  const { match, ash, wren, accept, trade, wait } = haggling();
  accept(wren);
  if (how === 'leaves') match.leave(wren);
  else wren.isAway = true;
  wait(1);
  expect([trade(), wealth(ash), wealth(wren)]).toEqual([undefined, [3, 20], [3, 20]]);
});

test('guests cannot trade', () => {
  const { match, enter } = gathering('city');
  const [ash, guest] = [enter('Ash'), enter('Guest', { kind: 'guest' })];
  expect(match.send(guest, { type: 'trade-ask', hero: ash.hero.id }).reason).toMatch(/^Guests cannot trade/);
  expect(match.send(ash, { type: 'trade-ask', hero: guest.hero.id }).reason).toMatch(/is a guest/);
});

test('an asker is told of a refusal, a silence and a distance, and a muted one is never shown', () => {
  const { match, enter, play, wait, events } = gathering('city');
  const [ash, wren] = [enter('Ash'), enter('Wren')];
  const ask = { type: 'trade-ask', hero: wren.hero.id };
  const toldTo = ({ hero }) =>
    events.flatMap((event) => (event.hero === hero.id && /trade|answer/.test(event.text) ? event.text : []));
  play(ash, ask);
  play(wren, { type: 'trade-cancel' });
  wren.muted = ['Ash'];
  play(ash, ask);
  expect(viewOf(match, wren).mode.detail.askedBy).toEqual([]);
  wait(seconds(21));
  expect([toldTo(ash), toldTo(wren)]).toEqual([
    ['You ask Wren to trade.', 'Wren declines to trade.', 'You ask Wren to trade.', 'Wren has not answered.'],
    ['Ash would like to trade.'],
  ]);
  play(wren, { type: 'go', lot: 1 });
  expect(match.send(ash, ask).reason).toBe('Wren is too far away. Come within 12 steps to trade.');
});
