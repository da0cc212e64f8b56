// Loaded into a server before its own code, it makes its clock and timers SLOW times slower. The work of each second
// of play stays the same, so a machine that is busy with other things can still do all of it.
const slowness = Number(process.env.SLOW);
const now = performance.now.bind(performance);
performance.now = () => now() / slowness;
for (const name of ['setTimeout', 'setInterval']) {
  const start = globalThis[name];
  globalThis[name] = (work, milliseconds = 0, ...details) => start(work, milliseconds * slowness, ...details);
}
