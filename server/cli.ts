import { Command } from 'commander';
import { version } from '../package.json';
import { explainFailure } from './core/startup-error';

const COMMANDS = import.meta.glob<Command>('./commands/*-command.ts', { eager: true, import: 'command' });

const program = new Command('expediente-server').description('Servidor do Expediente').version(version);
for (const command of Object.values(COMMANDS)) program.addCommand(command);

program.parseAsync().catch((error: unknown) => {
  process.stderr.write(`${explainFailure(error)}\n`);
  process.exitCode = 1;
});
