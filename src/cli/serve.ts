import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { serveSite } from '../server/site.ts';
import { example, wholeNumber } from './arguments.ts';

const ADDRESS_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'that port is in use. Choose another with --port',
  EACCES: 'that port needs more rights. Choose one above 1023 with --port',
  EADDRNOTAVAIL: 'this machine has no such address. Choose another with --host',
  ENOTFOUND: 'that host name is not known. Choose another with --host',
  EAI_AGAIN: 'that host name is not known. Choose another with --host',
};

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the game to browsers')
    .option('--host <host>', 'address to listen on; 0.0.0.0 lets in the rest of your network', '127.0.0.1')
    .option('--port <port>', 'port to listen on; 0 picks a free one', wholeNumber(0, 65535), 4370)
    .option('--data <dir>', "folder for the server's own data; solo games are saved in the browser and need none")
    .addHelpText('after', example('serve --host 0.0.0.0 --port 8080'))
    .action(async ({ host, port }: { host: string; port: number }) => {
      // Node would take an empty host to mean every address.
      if (host.trim() === '') throw new Error('--host needs an address, such as 127.0.0.1.');
      // This file sits two folders below the package's root, both as source and when built.
      const folder = fileURLToPath(new URL('../../dist/web', import.meta.url));
      if (!existsSync(folder)) throw new Error('The page is not built. Run "npm run build" first.');
      const { url } = await serveSite({ host, port, folder }).catch((error: unknown) => {
        const { code = '', message } = error as NodeJS.ErrnoException;
        throw new Error(`Cannot listen on ${host}:${port}: ${ADDRESS_FAULTS[code] ?? message}.`);
      });
      console.log(`Glyphbound is ready at ${url}`);
    });
}
