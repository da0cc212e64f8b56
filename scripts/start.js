// Installs what is missing, builds what is stale, then runs `glyphbound serve` with the given flags.
process.argv.splice(2, 0, 'serve');
await import('./build.js');
await import('../dist/node/cli.js');
