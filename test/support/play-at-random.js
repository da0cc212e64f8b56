// A program: GAME COUNT. Sends that many random commands to the built library, and prints the heap after each tenth.
import { loadRun, startRun } from '../dist/node/index.js';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const [game, count] = [process.argv[2], Number(process.argv[3])];
const PLACES = ['intro', 'hills', 'barrow', 'desert', 'ocean', 'jungle', 'aether', 'rainbow', 'void', 'hills'];
const CLASSES = ['scout', 'knight', 'mage', 'hunter'];
const random = xoroshiro128plus(1);
const pick = (list) => list[(random.next() >>> 8) % list.length];

const heaps = [];
for (const place of PLACES) {
  const begin = () => startRun(game, { seed: String(random.next()), class: pick(CLASSES), place });
  let run = begin();
  for (let sent = 0; sent < count / PLACES.length; sent++) {
    if (run.outcome !== 'playing') run = begin();
    const command = pick(run.legal());
    const result = command && run.send(command);
    if (result && !result.ok) throw new Error(`The legal ${JSON.stringify(command)} was refused: ${result.reason}`);
    run.tick(2);
    if (sent % 10 === 0) run.glance();
    if (sent % 20_000 === 0) run = loadRun(run.save());
  }
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  heaps.push(Math.round((heapUsed + arrayBuffers) / 1e5) / 10);
}
console.log(JSON.stringify(heaps));
