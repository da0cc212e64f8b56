import type { Run } from '../../core/run/run.ts';
import type { Viewing } from '../../core/run/viewing.ts';
import { LIGHT_CYAN, WHITE } from '../../glyphs/palette.ts';
import { Transport } from '../replays/transport.ts';
import type { Front } from './full-screen.ts';
import { gauge, keyBar, lettersOf } from './screen/text.ts';

const KEYS = keyBar([
  ['Space', 'Pause'],
  ['←→', 'Skip'],
  [',.', 'Step'],
  ['↑↓', 'Speed'],
  ['0-9', 'Seek'],
  ['Q', 'Quit'],
]);
const SHORTEST_GAUGE = 5;

/** A game's own screen, with the controls of a replay in place of its keys in the last row. */
export function watchFront(viewing: Viewing, frontOf: (run: Run) => Front, quit: () => void): Front {
  let front = frontOf(viewing.run);
  const transport = new Transport(viewing, {
    show: ({ events }) => front.follow?.(events),
    cut: () => (front = frontOf(viewing.run)),
  });
  const actions: Readonly<Record<string, () => void>> = {
    space: () => transport.toggle(),
    left: () => transport.skip(-1),
    right: () => transport.skip(1),
    ',': () => transport.step(-1),
    '.': () => transport.step(1),
    up: () => transport.hasten(1),
    down: () => transport.hasten(-1),
    end: () => transport.seek(viewing.length),
    q: quit,
    escape: quit,
  };
  return {
    press: (key) => (/^\d$/.test(key) ? transport.seek((Number(key) / 10) * viewing.length) : actions[key]?.()),
    advance(seconds) {
      const { frame } = viewing;
      transport.advance(seconds);
      return viewing.frame !== frame;
    },
    draw(grid) {
      front.draw(grid);
      const state = `${transport.isOver ? '■' : transport.isPaused ? '║' : '►'} x${transport.speed} ${transport.position} `;
      const [y, keysAt] = [grid.height - 1, grid.width - lettersOf(KEYS).length];
      const room = keysAt - state.length - 1;
      const bar = room < SHORTEST_GAUGE ? [] : gauge(viewing.frame / (viewing.length || 1), room, LIGHT_CYAN);
      grid.write(0, y, ' '.repeat(grid.width));
      grid.write(keysAt, y, KEYS);
      grid.write(0, y, [[state, WHITE], ...bar]);
    },
  };
}
