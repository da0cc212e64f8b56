import { describe, expect, test } from 'vitest';
import { armor, attack, dragon, move, spell, valorField, warrior, weapon } from '../../../../test/legends/scenario.ts';
import { heroBlow, heroDodge, monsterBlow, monsterDodge } from './combat.ts';
import { experienceToLeave, gainExperience, regenerate } from './hero.ts';

function warriorAt(level, worn) {
  const hero = warrior({ worn, experience: 0 });
  gainExperience(hero, experienceToLeave(level - 1));
  return hero;
}

describe('the worked examples', () => {
  test('1. the warrior dodges 10%, or 11% in a cave, and the dragon 5%', () => {
    expect([heroDodge(warrior()), heroDodge(warrior(), 'cave'), monsterDodge(dragon())]).toEqual([10, 11, 5]);
  });

  test('2. a sword deals 50, or 52 on koulou, and a fist 23', () => {
    const armed = warrior({ worn: [weapon(800)] });
    expect(heroBlow(armed, dragon()).damage).toBe(50);
    expect(heroBlow(armed, dragon(), undefined, { hero: 'koulou', monster: 'plain' }).damage).toBe(52);
    expect(heroBlow(warrior(), dragon()).damage).toBe(23);
  });

  test('3. monsters deal 10 and 45 through armor, and 54 without', () => {
    const armored = warrior({ worn: [armor(200)] });
    expect(monsterBlow(dragon(), armored).damage).toBe(10);
    expect(monsterBlow(dragon({ damage: 450 }), armored).damage).toBe(45);
    expect(monsterBlow(dragon({ damage: 450 }), warrior()).damage).toBe(54);
  });

  test('4. an ice spell deals 70, and the dragon then deals 9', () => {
    const game = valorField({ heroes: [[4, 0]], monsters: [[3, 1]] });
    Object.assign(game.state.heroes[0], { pack: [spell('ice')], worn: [armor(200)] });
    game.send({ type: 'cast', spell: 'ice', target: 10 });
    expect(game.state.monsters[0]).toMatchObject({ hp: 30, damage: 90 });
    expect(game.state.heroes[0].mana).toBe(0);
    game.send('pass', 'pass');
    expect(game.state.log).toContain('Drake hit Ann for 9.');
  });

  test('5. 40 health and no mana regenerate to 50 and 10', () => {
    const hero = warrior({ hp: 40, mana: 0 });
    regenerate(hero);
    expect(hero).toMatchObject({ hp: 50, mana: 10 });
  });

  test('6. two kills bring 24 gold and level 2', () => {
    const game = valorField({
      heroes: [
        [4, 0],
        [4, 3],
      ],
      monsters: [
        [3, 1, { hp: 1 }],
        [3, 4, { hp: 1 }],
      ],
    });
    game.state.heroes[0].agility = 500;
    game.send(attack(10), attack(11));
    const skills = { strength: 770, agility: 550, dexterity: 630 };
    expect(game.state.heroes[0]).toMatchObject({ gold: 24, experience: 11, level: 2, hp: 200, mana: 110, ...skills });
  });

  test('7. at level 5 he deals 90 and takes 82', () => {
    const hero = warriorAt(5, [weapon(850), armor(600)]);
    const monster = dragon({ level: 5, damage: 550, defense: 650 });
    expect(hero).toMatchObject({ level: 5, strength: 1024, agility: 731, dexterity: 728 });
    expect([heroBlow(hero, monster).damage, monsterBlow(monster, hero).damage]).toEqual([90, 82]);
  });

  test('8. at level 10 he deals 210, and 140 against any defense past the cap', () => {
    const hero = warriorAt(10, [weapon(1600)]);
    expect(hero.strength).toBe(1646);
    expect([1000, 9000].map((defense) => heroBlow(hero, dragon({ defense })).damage)).toEqual([210, 140]);
  });

  test('9. an item priced 550 sells for 275', () => {
    const game = valorField();
    game.state.heroes[0].pack = [{ ...weapon(850), cost: 550 }];
    game.send('shop', { type: 'sell', item: 'weapon-850' });
    expect(game.state.heroes[0]).toMatchObject({ gold: 275, pack: [] });
  });

  test('10. a hero may draw level with a monster, but not pass it', () => {
    const game = valorField({ heroes: [[4, 0]], monsters: [[3, 1]] });
    game.send(move('north'), 'pass', 'pass');
    expect(game.run.send(move('north'))).toEqual({ ok: false, reason: 'Nobody gets past Drake while it lives.' });
  });

  test('11. teleporting to an ally at (4,6) reaches (4,7) and (5,6)', () => {
    const game = valorField({
      heroes: [
        [7, 0],
        [7, 1],
        [4, 6],
      ],
      monsters: [[4, 7]],
    });
    const cells = game.run.legal().flatMap(({ to }) => (to ? [[to.y, to.x]] : []));
    expect(cells).toEqual([
      [4, 7],
      [5, 6],
    ]);
  });

  test('12. on Normal, a hero killed in round 5 returns in round 8', () => {
    const game = valorField({ heroes: [[2, 0]], monsters: [[1, 1, { damage: 9000 }]] });
    game.state.round = 5;
    game.send('pass', 'pass', 'pass', 'pass', 'pass');
    expect([game.state.round, game.state.heroes[0].hp]).toEqual([7, 0]);
    game.send('pass', 'pass');
    expect(game.state).toMatchObject({ round: 8, active: 0, deaths: 1 });
    expect(game.state.heroes[0]).toMatchObject({ hp: 100, at: { x: 0, y: 7 } });
  });
});
