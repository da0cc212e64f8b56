// What the page needs only for a save or a replay, in one download.
export { copyWorld } from './copying.ts';
export { MIGRATIONS } from './migrations.ts';
export { restore } from './restoring.ts';
