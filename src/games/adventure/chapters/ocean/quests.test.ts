import { expect, test } from 'vitest';
import { playErrand } from '../../../../../test/adventure/ocean.ts';
import { inPlace } from '../../../../../test/adventure/staging.ts';
import { seconds } from '../../../../core/time.ts';
import { travel } from '../../engine/hero/travel.ts';

test('a penniless hero earns a boat', () => {
  expect(playErrand('sea-legs', 'boatwright', { items: {} }).held('boat')).toBe(1);
});

test('the Ferryman wants his O, and then lets a hero in', () => {
  const game = inPlace('ocean', { items: { boat: 1 } }).talkTo('ferryman');
  expect(game.view().dialog.options[0].disabled).toBe('You need 1 more Brass O.');
  travel(game.stage, game.hero, 'underwater');
  game.talkTo('sunken-o').choose('take');
  expect(game.view().dialog.options.map(({ label }) => label)).not.toContain('Take the O');
  travel(game.stage, game.hero, 'ocean');
  game.talkTo('ferryman').choose('enter');
  expect(game.stage.propAt(game.find('water-gate')).open).toBe(true);
  expect(game.view().goal.text).toBe('Meet the *Water Chief*');
});

test('the regatta starts again when time runs out, and an errand keeps the quest line through a dive', () => {
  const game = inPlace('ocean', { items: { boat: 1 } }).talkTo('commodore');
  game.choose('ask-regatta', 'accept-regatta').stand(game.find('flag-0')).wait();
  expect(game.view().goal.target).toEqual(game.find('flag-1'));
  game.goTo('commodore').wait(seconds(49));
  expect(game.view().goal).toMatchObject({ quest: 'regatta', target: game.find('flag-0') });
  travel(game.stage, game.hero, 'underwater');
  game.goTo('dive-1', 0, 2).wait();
  travel(game.stage, game.hero, 'ocean');
  expect(game.view().goal.quest).toBe('regatta');
});
