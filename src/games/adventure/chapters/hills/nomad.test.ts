import { expect, test } from 'vitest';
import { field, fight, wayTo } from '../../../../../test/adventure/fights.ts';
import { inLine, samePoint, stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { weapon } from '../../testing/scenario.ts';
import { CONTENT } from '../whole.ts';

const REACTION = seconds(0.3);
const duel = (options) => fight(field('@..x', 8), { foe: 'angry-nomad', ...options });
const isOver = (game) => game.hero.fate ?? !game.creature();

/** Heeds a warning only after 300 ms, keeps off its tiles until the attack has passed, and otherwise closes in. */
function dodgeAndHit(game, range) {
  const moves = [];
  let danger = { tiles: [], at: 0 };
  while (!isOver(game.wait()) && game.tick < seconds(180)) {
    const nomad = game.creature();
    if (nomad.intent && nomad.intent.at !== danger.at && game.tick >= nomad.intent.since + REACTION) {
      danger = nomad.intent;
      moves.push({ ...danger, isHurt: nomad.health <= 4000 });
    }
    if (game.hero.readyAt >= (game.tick + 1) * 100) continue;
    const isLive = nomad.dash !== undefined || game.stage.zone.effects.some(({ side }) => side === 'wild');
    const isMarked = (at) => (isLive || game.tick < danger.at) && danger.tiles.some((tile) => samePoint(tile, at));
    const canHit = (at) => inLine(at, nomad) && stepsBetween(at, nomad) <= range;
    const [direction] = wayTo(game, isMarked(game.hero) ? (at) => !isMarked(at) : canHit);
    if (!direction) game.attack();
    else if (isMarked(game.hero) || !(isLive || game.tick < danger.at)) game.walk(direction);
  }
  return moves;
}

test.each(['Sword', 'Dagger', 'Hammer', 'Bow'])('a Knight in iron who stands and hits with a %s loses', (type) => {
  const game = duel({
    class: 'knight',
    level: 6,
    worn: [weapon(type, { material: 'iron', damage: 4 }), 'iron-shield'],
  });
  while (!isOver(game.ready())) game.attack();
  expect(game.hero.fate?.cause).toBe('the Nomad');
});

test.each(CONTENT.classes.all)(
  'a new $name who dodges wins, through two phases of long warnings',
  ({ id, weapon: type }) => {
    const game = duel({ class: id, worn: [weapon(type)] });
    const moves = dodgeAndHit(game, CONTENT.weapons.get(type).range);
    expect([game.hero.fate, game.creature()]).toEqual([undefined, undefined]);
    expect(Math.min(...moves.map(({ since, at }) => at - since))).toBeGreaterThanOrEqual(seconds(0.7));
    const isLate = ({ move }) => ['sandstorm', 'lunge'].includes(move);
    expect(moves.filter(({ isHurt }) => !isHurt).some(isLate)).toBe(false);
    expect(moves.some(isLate)).toBe(true);
    expect(game.told.filter((line) => line.includes('Sand whirls'))).toHaveLength(1);
  },
);

test('a hammer neither moves him nor spoils his attack', () => {
  const game = duel({ worn: [weapon('Hammer')] });
  game.stage.place(game.hero, { x: game.creature().x - 1, y: game.creature().y });
  const { x, intent } = game.until(() => game.creature().intent).creature();
  expect(game.attack().creature()).toMatchObject({ x, intent });
});

test('he mends once he has won, and not before', () => {
  const game = duel();
  game.creature().health = 5000;
  expect(game.until(isOver).creature().health).toBe(5000);
  expect(game.wait(seconds(20)).creature().health).toBe(8000);
});
