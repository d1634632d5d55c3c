import type { Command } from 'commander';
import { createApp } from '../../web/app.ts';
import { startServer } from '../../web/server.ts';
import { wholeNumber } from '../options.ts';
import { print } from '../output.ts';

interface Options {
  port: number;
  db?: string;
}

async function serve(options: Options): Promise<void> {
  const { url } = await startServer(createApp(), options.port);
  await print(`${url}\n`);
}

export function define(command: Command): void {
  command
    .option('--port <port>', 'the port on 127.0.0.1; 0 takes any free one', wholeNumber(0, 65535), 8420)
    .option('--db <file>', "the price agent's database")
    .action(serve);
}
