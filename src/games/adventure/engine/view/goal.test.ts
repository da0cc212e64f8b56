import { expect, test } from 'vitest';
import { inPlace } from '../../../../../test/adventure/staging.ts';
import { passQuest } from '../quests/progress.ts';

test('a badly hurt hero is told of their food, until they have eaten some', () => {
  const game = inPlace('hills');
  expect(game.view().goal.lesson).toBeUndefined();
  game.hero.health = 300;
  expect(game.view().goal.lesson).toEqual({ control: 'bag', text: 'Heal with your Apple' });
  game.send({ type: 'use', index: game.hero.bag.findIndex(({ item }) => item === 'apple') });
  game.hero.health = 300;
  expect(game.view().goal.lesson).toBeUndefined();
});

const follow = (game, quest) => game.do({ type: 'track', quest }).view().goal;

test("the story's line shows the errand that it waits on, and then takes the line from a side quest", () => {
  const game = inPlace('hills', { items: { coin: 5 } });
  game.talkTo('guard').choose('fee');
  game.talkTo('elder').choose('ask-lost-letters', 'accept-lost-letters');
  expect(follow(game, 'the-locked-door').text).toBe('Recover the *brass letters*');
  game.talkTo('guy').choose('ask-plums', 'accept-plums');
  expect(game.view().goal.quest).toBe('plums');
  game.hero.purse['lost-letter'] = game.hero.deeds['collect:lost-letter'] = 3;
  game.wait().talkTo('elder').choose('done-lost-letters').wait();
  expect(game.view().goal.text).toBe("Unlock the *Chief's house*");
});

test("the Chief's long task leaves the line with the story", () => {
  const game = inPlace('hills');
  passQuest(game.stage, game.hero, 'the-locked-door');
  game.talkTo('chief').choose('friend');
  expect(game.view().quests.map(({ id }) => id)).toContain('a-friend-of-thistlewick');
  expect(game.view().goal.quest).toBe('the-barrow-seal');
});

test('an errand that needs a tool leads first to whoever sells it, and the rock says why it stays whole', () => {
  const game = inPlace('hills', { items: { compass: 1 } });
  game.talkTo('smith').choose('ask-crystals', 'accept-crystals');
  expect(game.view().goal.target).toEqual(game.find('miner'));
  const miner = inPlace('hills', { items: { compass: 1, pickaxe: 1 } });
  const rock = miner.talkTo('smith').choose('ask-crystals', 'accept-crystals').view().goal.target;
  expect(game.stage.sceneryAt(rock).id).toBe('ore-rock');
  game.stand({ x: rock.x - 1, y: rock.y }, 'east').ready();
  expect(game.send({ type: 'interact' })).toEqual({ ok: false, reason: 'You have no Pickaxe for that.' });
});

test('following a quest says that a tombstone comes first', () => {
  const game = inPlace('hills');
  game.hero.tomb = { zone: 'hills', x: 9, y: 9, stacks: [{ item: 'coin', count: 1 }] };
  expect(follow(game, 'the-locked-door').quest).toBe('tomb');
  expect(game.told).toContain('That is next, after your tombstone.');
});
