import { Catalog } from '../../../../../core/catalog.ts';

/** Something to build with. It is a ground, a kind of scenery or a prop, by the id in `is`. */
export interface Piece {
  readonly id: string;
  readonly name: string;
  readonly group: 'wall' | 'floor' | 'door' | 'furniture' | 'garden' | 'chest';
  readonly layer: 'ground' | 'scenery' | 'prop';
  readonly is: string;
  /** In coins, all of which come back when it is taken down. */
  readonly price: number;
}

const of =
  (group: Piece['group'], layer: Piece['layer']) =>
  (id: string, name: string, price: number, is = id): Piece => ({ id, name, group, layer, is, price });
const [wall, floor, door] = [of('wall', 'scenery'), of('floor', 'ground'), of('door', 'prop')];
const [furniture, garden] = [of('furniture', 'scenery'), of('garden', 'scenery')];

export const PIECES = new Catalog<Piece>('piece', [
  wall('timber-wall', 'Timber wall', 1),
  wall('brick-wall', 'Brick wall', 2),
  wall('marble-wall', 'Marble wall', 6),
  wall('window-wall', 'Window', 3),
  floor('boards', 'Boards', 1),
  floor('paving', 'Paving', 1),
  floor('carpet', 'Carpet', 3),
  floor('mosaic', 'Mosaic', 5),
  door('door', 'Door', 4, 'house-door'),
  door('wicket', 'Garden gate', 2),
  furniture('bed', 'Bed', 10),
  furniture('table', 'Table', 6),
  furniture('shelf', 'Shelf', 8),
  furniture('crate', 'Crate', 2),
  furniture('anvil', 'Anvil', 30),
  furniture('torch', 'Torch', 3),
  furniture('campfire', 'Hearth', 12),
  furniture('column', 'Column', 15),
  garden('fence', 'Fence', 1),
  garden('topiary', 'Topiary', 5),
  garden('flower-bed', 'Flower bed', 3),
  garden('lamp', 'Street lamp', 12),
  garden('well', 'Well', 25),
  garden('statue', 'Statue', 150),
  garden('fountain', 'Fountain', 400),
  of('chest', 'prop')('chest', 'Chest', 10, 'plot-chest'),
]);
