// A program, so that it can be held to a limit of memory: READER COUNT. Prints the tally of verdicts, and each fault.
import { FUZZERS } from './fuzz.ts';

const [reader, count] = process.argv.slice(2);
const tally = { taken: 0, refused: 0, faults: [] };
for (let seed = 0; seed < Number(count); seed++) {
  try {
    tally[await FUZZERS[reader](String(seed))]++;
  } catch (error) {
    tally.faults.push(`${seed}: ${error.message} ${(error.cause ?? error).stack.split('\n')[1]}`);
  }
}
console.log(JSON.stringify(tally));
