import { expect, test } from 'vitest';
import { held } from '../../../engine/items/ledger.ts';
import { viewOf } from '../../../engine/modes/match-view.ts';
import { gathering } from '../../../testing/gathering.ts';
import { PIECES } from './pieces.ts';

/** Ash stands at the gate of her plot. `door` is the tile just north of her. */
function atHome(entrant?) {
  const city = gathering('city');
  const ash = city.enter('Ash', entrant);
  const { plot } = viewOf(city.match, ash).mode.detail;
  city.play(ash, { type: 'go', lot: plot.lot });
  city.wait(20);
  const door = { x: ash.hero.x, y: ash.hero.y - 1 };
  return { ...city, ash, plot, door, stage: city.match.world.stageOf(ash.hero) };
}

test('every piece can be built, and gives its price back', () => {
  const { ash, play, door, stage } = atHome();
  ash.hero.purse.coin = 500;
  for (const { id, is, price } of PIECES.all) {
    play(ash, { type: 'build', piece: id, ...door });
    expect([stage.groundAt(door).id, stage.sceneryAt(door).id, stage.propAt(door)?.kind]).toContain(is);
    expect(held(ash.hero, 'coin')).toBe(500 - price);
    play(ash, { type: 'demolish', ...door });
    expect([held(ash.hero, 'coin'), ash.estate.plot.pieces]).toEqual([500, []]);
  }
});

test('a house stands again in another instance of the City', () => {
  const { ash, play, door } = atHome();
  play(ash, { type: 'build', piece: 'brick-wall', ...door });
  const later = atHome({ estate: structuredClone(ash.estate) });
  expect(later.stage.sceneryAt(later.door).id).toBe('brick-wall');
});

test('nobody builds beyond their means or their plot', () => {
  const { match, ash, enter, play, door, plot } = atHome();
  const [wren, guest] = [enter('Wren'), enter('Guest', { kind: 'guest' })];
  play(ash, { type: 'build', piece: 'fence', ...door });
  play(wren, { type: 'go', lot: plot.lot });
  expect(match.send(ash, { type: 'build', piece: 'statue', ...door }).reason).toMatch(/^You need 130 more/);
  expect(match.send(ash, { type: 'build', piece: 'fence', x: plot.x - 1, y: plot.y }).ok).toBe(false);
  expect(match.send(wren, { type: 'demolish', ...door }).reason).toBe('That is not on your plot.');
  expect(match.send(guest, { type: 'build', piece: 'fence', ...door }).reason).toMatch(/^Guests have no plot/);
});

test('a chest opens only for its owner, and cannot be taken down with things in it', () => {
  const { match, ash, enter, play, wait, door, plot } = atHome();
  const open = (seat) => {
    play(seat, { type: 'move', direction: 'north' });
    wait(10);
  };
  play(ash, { type: 'build', piece: 'chest', ...door });
  open(ash);
  play(ash, { type: 'choose', option: 'store' });
  play(ash, { type: 'choose', option: 'store-0-apple' });
  expect([ash.estate.plot.chest, held(ash.hero, 'apple')]).toEqual([[{ item: 'apple', count: 3 }], 0]);
  expect(match.send(ash, { type: 'demolish', ...door }).reason).toBe('Empty the chest first.');

  play(ash, { type: 'go' });
  const wren = enter('Wren');
  play(wren, { type: 'go', lot: plot.lot });
  wait(20);
  open(wren);
  expect(viewOf(match, wren).dialog.lines).toEqual(['It opens only for Ash.']);
  expect(match.send(wren, { type: 'choose', option: 'take-0-apple' }).ok).toBe(false);
});
