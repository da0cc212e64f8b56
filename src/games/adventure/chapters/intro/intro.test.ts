import { expect, test } from 'vitest';
import { playUntil, walkTo } from '../../../../../test/adventure/adventuring.ts';
import { inPlace } from '../../../../../test/adventure/staging.ts';
import { startRun } from '../../../../apps/library/index.ts';
import { seconds } from '../../../../core/time.ts';
import { randomBot } from '../../../../kit/bots/bot.ts';
import { playOut } from '../../../../kit/bots/play-out.ts';
import { VISIBLE, sightAt } from '../../engine/hero/senses.ts';
import { adventurer } from '../players.ts';
import { CONTENT } from '../whole.ts';

const glade = CONTENT.places.get('intro').generate('any', CONTENT);
const finish = (run) => playOut(run, adventurer(), { maxTicks: seconds(180), until: 'intro' });
const stepOf = (view) => view.quests[0].step;

test.each(CONTENT.classes.ids)('the bot finishes the Intro as a %s, armed and with the compass', (heroClass) => {
  const run = startRun('adventure', { seed: heroClass, class: heroClass });
  expect(finish(run)).toMatchObject({ outcome: 'won', deaths: 0 });
  expect(run.view()).toMatchObject({ zone: { id: 'hills' }, hero: { purse: { compass: 1 } }, goal: { target: {} } });
  expect(run.view().hero.stats.weaponDamage).toBeGreaterThan(2);
});

test.each(CONTENT.classes.ids)('the Intro can be finished after a %s has blundered about', (heroClass) => {
  for (const seed of ['a', 'b', 'c']) {
    const run = startRun('adventure', { seed, class: heroClass });
    playUntil(run, (view) => stepOf(view) >= { a: 0, b: 3, c: 8 }[seed]);
    playOut(run, randomBot(seed), { maxTicks: seconds(40), until: 'intro' });
    expect(finish(run).outcome, `${seed}: ${run.view().goal?.text}`).toBe('won');
  }
});

test('the Intro can be finished by one who goes to the Nomad first', () => {
  const run = walkTo(
    startRun('adventure', { seed: 'early' }),
    glade.creatures.find(({ breed }) => breed === 'guide'),
  );
  expect(run.view().dialog.title).toBe('Nomad');
  expect(finish(run).outcome).toBe('won');
});

test('the quest line moves on for one who opens the chest with bare hands, and so wears its weapon at once', () => {
  const run = playUntil(startRun('adventure', { seed: 'bare' }), (view) => view.goal.text.includes('chest'));
  run.send({ type: 'unequip', slot: 'weapon' });
  run.send({ type: 'drop', index: run.view().hero.bag.findIndex(({ gear }) => gear) });
  walkTo(
    run,
    glade.props.find(({ kind }) => kind === 'chest'),
  ).tick(seconds(1));
  expect(run.view().hero.stats.weaponDamage).toBeGreaterThan(2);
  expect(run.view().goal.text).toContain('portal');
});

test('the Intro can be finished after a death that takes the coins for the key', () => {
  const run = playUntil(startRun('adventure', { seed: 'doom', class: 'mage' }), (view) => view.hero.purse.coin >= 5);
  const eye = glade.creatures.find(({ breed }) => breed === 'eye');
  walkTo(run, { x: eye.x - 1, y: eye.y });
  for (let second = 0; second < 60 && !run.glance().hero.fate; second++) run.tick(seconds(1));
  expect(run.view().hero.purse.coin).toBeUndefined();
  expect(finish(run)).toMatchObject({ outcome: 'won', deaths: 1 });
});

test('the pointer leads back to the stick, though there is no compass yet', () => {
  const { goal, hero, around } = inPlace('intro')
    .walk('north')
    .walk('south')
    .walk('north')
    .goTo('guide', -2)
    .wait()
    .view();
  expect([goal.text, hero.purse.compass]).toEqual(['Pick up the *stick*', undefined]);
  expect(sightAt(around, goal.target)).not.toBe(VISIBLE);
});

test('the pointer never leads back to pots or eyes that were walked past, even for the price of the key', () => {
  const run = playUntil(startRun('adventure', { seed: 'hasty' }), (view) => view.goal.text.includes('pots'));
  const [word, guide] = ['loose-word', 'guide'].map((kind) => glade.creatures.find(({ breed }) => breed === kind));
  expect(walkTo(run, { x: word.x - 1, y: word.y }).view().goal.text).toContain('eyes');
  walkTo(run, guide).send({ type: 'close' });
  expect(run.view().goal.text).toContain('coins');
  playUntil(run, ({ goal }) => {
    expect(goal.target.x, goal.text).toBeGreaterThan(guide.x - 10);
    return goal.text.includes('Buy');
  });
});
