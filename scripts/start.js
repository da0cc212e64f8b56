// Installs what is missing, builds what is stale, then runs `glyphbound serve` with the given flags.
await import('./build.js');
process.argv.splice(2, 0, 'serve');
await import('../dist/node/cli.js');
