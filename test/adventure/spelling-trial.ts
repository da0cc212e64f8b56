// Tries six letters in a crowd, for the quick property test and its soak.
import { expect } from 'vitest';
import { pick, shuffled, stream } from '../../src/core/random.ts';
import { DIRECTIONS } from '../../src/core/grid.ts';
import { seconds } from '../../src/core/time.ts';
import { RELICS } from '../../src/games/adventure/chapters/spelling/relics/relics.ts';
import { WORDS } from '../../src/games/adventure/chapters/spelling/words/words.ts';
import { afflict } from '../../src/games/adventure/engine/combat/conditions.ts';
import { strike } from '../../src/games/adventure/engine/combat/damage.ts';
import { weapon } from '../../src/games/adventure/testing/scenario.ts';
import { fight } from './fights.ts';

const CROWD = ['.........', '.T..T..T.', '...TTT...', '.T.T@T.T.', '...T.T...', '.T.....T.', '.........'].join('\n');
const MOST_HITS_A_TICK = 400;
const MOST_EFFECTS = 150;

/** A word, as many more as fit, and any letters for the rest. */
export function sixAround(word, seed) {
  const random = stream(seed, word);
  const more = [...shuffled(random, WORDS.ids), ...shuffled(random, RELICS.all).map(({ letter }) => letter)];
  return more.reduce((letters, next) => {
    const joined = [...new Set(letters + next)].join('');
    return joined.length <= 6 ? joined : letters;
  }, word);
}

/** A hero flails among foes that never fall, while a blow of a fifth of their health comes each second. */
export function expectSound(letters, seed) {
  const random = stream(seed, letters);
  const game = fight(CROWD, {
    seed,
    letters,
    class: pick(random, ['scout', 'knight', 'mage', 'hunter']),
    level: 20,
    items: { coin: 9999 },
    worn: [weapon(pick(random, ['Sword', 'Axe', 'Bow', 'Dagger']), { damage: 12 }), 'wave'],
  });
  const { stage, hero } = game;
  const { maxHealth, armor } = game.view().hero.stats;
  stage.zone.rooms.push({ box: { x: 0, y: 0, width: 9, height: 7 }, shutAt: 0 });
  for (const foe of game.creatures) Object.assign(foe, { mood: 'angry', health: 1e9 });
  let [mostHits, mostEffects] = [0, 0];
  while (!hero.fate && game.tick < seconds(90)) {
    const seen = game.events.length;
    game.send({
      type: pick(random, ['attack', 'attack', 'attack', 'cast', 'move', 'dodge']),
      direction: pick(random, DIRECTIONS),
    });
    if (game.tick % seconds(3) === 0) afflict(stage, hero, 'ambush');
    if (game.tick % seconds(1) === 0)
      strike(stage, hero, {
        kind: 'melee',
        cause: 'a test',
        attack: armor + maxHealth / 5,
        attacker: game.creatures[0],
      });
    game.wait();
    mostHits = Math.max(mostHits, game.events.slice(seen).filter(({ type }) => type === 'hit').length);
    mostEffects = Math.max(mostEffects, stage.zone.effects.length);
  }
  const isSlain = hero.fate !== undefined;
  game.wait(seconds(20));
  expect({ letters, isSlain, left: stage.zone.effects }).toEqual({ letters, isSlain: true, left: [] });
  expect(mostHits, letters).toBeLessThan(MOST_HITS_A_TICK);
  expect(mostEffects, letters).toBeLessThan(MOST_EFFECTS);
}
