import { expect, test } from 'vitest';
import { inTheHills } from '../../../../../test/adventure/staging.ts';
import { travel } from '../../engine/hero/travel.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import { MAIN_STORY } from '../base/journey.ts';
import { CONTENT } from '../whole.ts';

function atTheRing() {
  const game = inTheHills({ items: { 'gold-key': 1 } });
  game.hero.quests = [];
  return game.face('keystone').interact();
}

const leadsTo = (game) => game.stage.propAt(game.wait().view().goal.target).holds;

test('from the waking of the ring, the pointer leads to one open portal after another', () => {
  const game = atTheRing();
  const DEEDS = {
    desert: ['finish:volcano', 'beat:fire-chief'],
    ocean: ['finish:glacier', 'complete:water-key'],
    jungle: ['finish:cave', 'beat:earth-chief'],
  };
  const journey = [];
  while (journey.at(-1) !== 'void') {
    const place = leadsTo(game);
    journey.push(place);
    if (place !== 'void') expect(CONTENT.places.get(place).barred(game.hero)).toBeUndefined();
    for (const deed of DEEDS[place] ?? [`finish:${place}`]) noteDeed(game.hero, deed);
  }
  expect(journey).toEqual(['desert', 'ocean', 'aether', 'jungle', 'rainbow', 'void']);
});

test('it keeps to the realm that the hero chose', () => {
  const game = atTheRing();
  noteDeed(game.hero, 'enter:jungle');
  expect(leadsTo(game)).toBe('jungle');
});

test("beyond a portal it hands the line to that place's quest, even if it is tracked", () => {
  const game = atTheRing();
  for (const deed of ['beat:fire-chief', 'beat:water-chief']) noteDeed(game.hero, deed);
  travel(game.stage, game.hero, 'aether');
  const { text, target } = game.wait().do({ type: 'track', quest: MAIN_STORY }).view().goal;
  expect([text, game.stage.propAt(target).holds]).toEqual(['Answer the *Oracle of why*', 'oracle-why']);
});
