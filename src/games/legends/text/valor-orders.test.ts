import { expect, test } from 'vitest';
import { attack, move, valorField } from '../../../../test/legends/scenario.ts';
import { commandAt, valorOrders } from './valor-orders.ts';

test('pressing a monster attacks it, unless a step onto its cell wins the match', () => {
  const pressAhead = (row) =>
    commandAt(valorField({ heroes: [[row, 0]], monsters: [[row - 1, 0]] }).run.view(), { x: 0, y: row - 1 });
  expect(pressAhead(2)).toEqual(attack(10));
  expect(pressAhead(1)).toEqual(move('north'));
});

test('a free cell of the home Nexus is a shop to a hero at home, and a step to one outside', () => {
  const pressHome = (hero) => commandAt(valorField({ heroes: [hero] }).run.view(), { x: 1, y: 7 });
  expect(pressHome([7, 0])).toEqual({ type: 'shop' });
  expect(pressHome([6, 1])).toEqual(move('south'));
});

test('monsters of one name are told apart by where they stand', () => {
  const labelsAt = (...monsters) => {
    const orders = valorOrders(valorField({ heroes: [[4, 0]], monsters }).run.view());
    return orders.find(({ name }) => name === 'Attack').options.map(({ label }) => label);
  };
  expect(labelsAt([3, 0], [4, 1])).toEqual(['Drake: left, row 4', 'Drake: right, row 5']);
  expect(labelsAt([3, 0], [0, 1])).toEqual(['Drake']);
});
