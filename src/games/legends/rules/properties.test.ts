import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PLAYERS } from '../../../apps/library/players.ts';
import { OptionError, loadRun, startRun } from '../../../apps/library/index.ts';
import { randomBot } from '../../../kit/bots/bot.ts';
import { playOut } from '../../../kit/bots/play-out.ts';
import { legendsBot } from '../bot/players.ts';
import { partyAfter, valorAfter } from '../text/outlook.ts';
import { copyOf } from './sketch.ts';
import { laneOf } from './valor/board.ts';

/** Plays carelessly, with a random move now and then, and checks each step. */
function wander(game, runs, steps, checkStep) {
  const property = fc.property(fc.nat(), fc.constantFrom('easy', 'normal', 'hard'), (seed, difficulty) => {
    const run = startRun(game, { seed, difficulty });
    const [best, random] = [legendsBot(game, 'casual', String(seed)), randomBot(String(seed))];
    for (let step = 0; step < steps && run.outcome === 'playing'; step++) {
      const before = copyOf(run.glance());
      const command = (step % 4 === 3 ? random : best).act(before, () => run.legal());
      expect(run.send(command).reason).toBeUndefined();
      checkStep({ run, before, command, after: run.glance(), events: run.tick(), step });
    }
  });
  fc.assert(property, { numRuns: runs, endOnFailure: true });
}

describe('in Valor', () => {
  test('nobody is ever past an enemy, and a cell holds at most one hero and one monster', () => {
    wander('valor', 12, 400, ({ after: { heroes, monsters, terrain } }) => {
      const standing = heroes.filter(({ hp }) => hp > 0);
      const passed = standing.filter((hero) =>
        monsters.some(({ at }) => laneOf(at) === laneOf(hero.at) && at.y > hero.at.y),
      );
      expect(passed).toEqual([]);
      for (const side of [standing, monsters]) {
        const cells = side.map(({ at }) => at.y * 8 + at.x);
        expect(new Set(cells).size).toBe(side.length);
        expect(cells.some((cell) => ['wall', 'obstacle'].includes(terrain[cell]))).toBe(false);
      }
    });
  });

  test('terrain leaves no trace on those who cross it', () => {
    const values = (unit) => [unit.strength, unit.agility, unit.dexterity, unit.damage, unit.defense, unit.dodge];
    const units = (view) => [...view.heroes, ...view.monsters];
    wander('valor', 8, 250, ({ before, after, command }) => {
      if (['drink', 'outfit', 'cast', 'undo'].includes(command.type)) return;
      for (const unit of units(after)) {
        const earlier = units(before).find(({ id, level }) => id === unit.id && level === unit.level);
        if (earlier) expect(values(unit)).toEqual(values(earlier));
      }
    });
  });
});

describe.each(['party', 'valor'])('in %s', (game) => {
  test('a blow that lands does what its preview said', () => {
    let blows = 0;
    wander(game, 10, 250, ({ before, command, events }) => {
      if (!['attack', 'cast'].includes(command.type) || events[0].type !== 'hit') return;
      const preview = before.previews.find(({ target, spell }) => target === command.target && spell === command.spell);
      expect(events[0].damage).toBe(preview.damage);
      blows++;
    });
    expect(blows).toBeGreaterThan(50);
  });

  test('a skill does what its preview said', () => {
    let uses = 0;
    wander(game, 5, 250, ({ before, command, events }) => {
      if (command.type !== 'skill') return;
      const isIt = ({ skill, target, to }) =>
        JSON.stringify([skill, target, to]) === JSON.stringify([command.skill, command.target, command.to]);
      const shown = before.skills.find(isIt).events;
      expect(events.slice(0, shown.length)).toEqual(shown);
      uses++;
    });
    expect(uses).toBeGreaterThan(50);
  });

  test("the intents that an action's outlook shows are those that follow it", () => {
    let actions = 0;
    wander(game, 5, 250, ({ before, after, command, events }) => {
      const isAction = ['attack', 'cast', 'skill', 'shift', 'teleport', 'recall'].includes(command.type);
      if (!isAction || after.round !== before.round || after.dialog || events[0].type === 'dodged') return;
      if (before.intents.length === 0) return;
      expect((game === 'valor' ? valorAfter : partyAfter)(before, command).intents).toEqual(after.intents);
      actions++;
    });
    expect(actions).toBeGreaterThan(100);
  });

  test('every round does what its intents showed, dodges apart', () => {
    const seen = { rounds: 0, marked: 0, strays: 0, burns: 0 };
    wander(game, 20, 400, ({ before, after, command, events }) => {
      const isLast = before.heroes.filter(({ hp, hasActed }) => hp > 0 && !hasActed).length === 1;
      const hasEnded = isLast && !before.dialog && (after.round > before.round || after.outcome === 'lost');
      // The last action's own outlook leaves out a dodge of it.
      if (!hasEnded || events[0].type === 'dodged' || command.type === 'undo' || before.intents.length === 0) return;
      const { intents, heroes, monsters } = (game === 'valor' ? valorAfter : partyAfter)(before, command);
      const healths = heroes.map(({ hp }) => hp);
      const done = events.filter(({ type, who }) => (type === 'hit' || type === 'dodged') && who >= 3);
      for (const { monster, burn, blows, strays = [] } of intents) {
        if (burn) expect(done.shift()).toMatchObject({ who: monster, target: monster, damage: burn });
        for (const { hero, damage } of blows.filter((blow) => healths[blow.hero] > 0)) {
          const event = done.shift();
          expect(event).toMatchObject({ who: monster, target: hero, damage: event.type === 'hit' ? damage : 0 });
          healths[hero] -= event.damage;
        }
        for (const stray of strays)
          expect(done.shift()).toMatchObject({ who: monster, target: stray.monster, damage: stray.damage });
        seen.strays += strays.length;
        seen.burns += burn ? 1 : 0;
      }
      // While all of Valor's heroes are dead, further rounds follow at once.
      if (healths.some((hp) => hp > 0)) {
        expect(done).toEqual([]);
        for (const { monster, action, to } of intents) {
          const [was, is] = [monsters, after.monsters].map((all) => all.find(({ id }) => id === monster)?.at);
          if (is) expect(is).toEqual(action === 'advance' || action === 'leap' ? to : was);
        }
      }
      seen.rounds++;
      seen.marked += intents.filter(({ move }) => move).length;
    });
    expect(seen.rounds).toBeGreaterThan(200);
    expect(Math.min(seen.marked, seen.strays, seen.burns)).toBeGreaterThan(0);
  });

  test('a command that is not legal is refused, and changes nothing', () => {
    const seen = new Map();
    wander(game, 2, 200, ({ run, command, step }) => {
      seen.set(JSON.stringify(command), command);
      if (step % 10 !== 0) return;
      const [hash, legal] = [run.hash(), run.legal().map((each) => JSON.stringify(each))];
      const accepted = [...seen].filter(([text, other]) => !legal.includes(text) && run.send(other).ok);
      expect([accepted, run.hash()]).toEqual([[], hash]);
    });
  });

  test('a run that is reloaded at every step ends as one that is not', () => {
    let twin;
    wander(game, 1, 120, ({ run, command, step }) => {
      if (step > 0) twin.send(command);
      twin = loadRun((step > 0 ? twin : run).save({ compress: false }));
      expect(twin.hash()).toBe(run.hash());
    });
  });

  test('the view hides the dice', () => {
    expect(startRun(game).view()).not.toHaveProperty('dice');
  });

  test('a save of format 1 opens whole, and plays to an end', () => {
    const run = loadRun(readFileSync(`test/saves/${game}-1.glyphsave`));
    const { heroes, canUndo, monsters } = run.view();
    expect(heroes.map(({ name }) => name)).toEqual(['Brannock', 'Ysolde', 'Oriel']);
    expect([heroes[0].level > 2, heroes[0].worn.length > 0, monsters.length > 0, canUndo]).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect(run.send({ type: 'undo' })).toEqual({ ok: true });
    expect(playOut(run, PLAYERS[game].best(''), { maxTicks: 5000 }).outcome).not.toBe('unfinished');
  });

  test('options of other games are ignored, and bad ones are named', () => {
    expect(startRun(game, { seed: 1, class: 'mage', place: 'hills' }).hash()).toBe(startRun(game, { seed: 1 }).hash());
    expect(() => startRun(game, { heroes: ['oriel', 'Vesper', 'Nobody'] })).toThrow(/Unknown hero "Nobody"/);
    expect(() => startRun(game, { heroes: [1, 1, 2] })).toThrow(/twice/);
    for (const options of [{ heroes: [] }, { tables: './data' }, { size: 99, mode: 'duel' }]) {
      expect(() => startRun(game, options)).toThrow(OptionError);
    }
  });
});
