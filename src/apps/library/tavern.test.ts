import { expect, test } from 'vitest';
import { load } from '../../core/run/open.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';
import { scenario } from '../../games/adventure/testing/scenario.ts';
import { PLAYERS } from '../library/players.ts';
import { codex } from '../codex/codex.ts';
import { GAMES } from './games.ts';

const key = { B: { creature: 'bard' }, W: { prop: { kind: 'war-table', holds: 'war-table' } } };
const HOSTS = { cards: 'west', valor: 'east', party: 'east' };

function tavern(items = {}) {
  const seat = scenario('B@W', { key, items });
  for (const [id, game] of GAMES) if (id !== 'adventure') seat.fixture.registry.set(id, game);
  return seat;
}

const openSession = (seat, game) => seat.walk(HOSTS[game]).choose(game);

/** Plays tavern games until the bot wins one. Each is dealt anew. */
function win(seat, game) {
  for (let tries = 0; tries < 10; tries++) {
    const { run } = openSession(seat, game);
    const bot = PLAYERS[game].best('tavern');
    const legal = () => run.legal().filter(({ type }) => type !== 'leave');
    while (run.guest.game.outcome(run.guest.world) === 'playing') run.send(bot.act(run.glance(), legal));
    const hasWon = run.guest.game.outcome(run.guest.world) === 'won';
    expect(run.outcome).toBe('playing');
    seat.send({ type: 'leave' });
    if (hasWon) return seat;
  }
  throw new Error(`The bot lost ten games of ${game}.`);
}

test.each([
  ['cards', 'water-ring'],
  ['valor', 'fire-ring'],
  ['party', 'earth-amulet'],
])('a first win at %s pays a %s, and a later one a few coins', (game, prize) => {
  const seat = win(tavern(), game);
  expect([Object.values(seat.hero.worn).map(({ item }) => item), seat.held('coin')]).toEqual([[prize], 0]);
  expect([win(seat, game).held(prize), seat.held('coin')]).toEqual([0, 8]);
});

test.each(Object.keys(HOSTS))(
  'during %s the world waits, one save holds both games, and leaving early pays nothing',
  (game) => {
    const seat = openSession(tavern(), game);
    const { run, tick } = seat;
    run.tick(300);
    const twin = load(seat.fixture.registry, run.save());
    expect([twin.view().game, twin.hash()]).toEqual([game, run.hash()]);
    expect(twin.send({ type: 'leave' }).ok).toBe(true);
    expect(twin.view()).toMatchObject({ game: 'adventure', tick, hero: { purse: {}, bag: [] } });
  },
);

test("each song sheet is a card of Bard of Cards, and joins the gig's deck", () => {
  const sheets = CONTENT.items.all.filter(({ card }) => card);
  const cards = codex().filter(({ kind }) => kind === 'card');
  for (const { card, name } of sheets) expect(`Song sheet: ${cards.find(({ id }) => id === card)?.name}`).toBe(name);
  const deckWith = (items) => JSON.stringify(openSession(tavern(items), 'cards').run.view().deck);
  expect([deckWith({}).includes('finale'), deckWith({ 'sheet-finale': 1 }).includes('finale')]).toEqual([false, true]);
});
