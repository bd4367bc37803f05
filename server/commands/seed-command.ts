import { Option } from 'commander';
import type { App } from '../core/app';
import { StartupError } from '../core/startup-error';
import { EXAMPLE_PASSWORD, exampleAccounts } from '../people/installation/example-accounts';
import { print, storageCommand, withStorage, type StorageOptions } from './storage';

const SCALES = { least: 0.005, most: 10 };

const alreadyFilled = (): Error =>
  new StartupError('Este banco já tem dados, e nada foi alterado. Use um banco vazio.');

function readScale(typed: string): number {
  const scale = Number(typed.replace(',', '.'));
  if (scale >= SCALES.least && scale <= SCALES.most) return scale;
  throw new StartupError(`A escala deve ser um número de ${SCALES.least} a ${SCALES.most}.`);
}

async function seedDemo(app: App): Promise<void> {
  const { seedExample } = await import('../example/seed');
  if (!(await seedExample(app))) throw alreadyFilled();
  print('Dados de exemplo criados. Entre com:');
  for (const { role, email, password } of exampleAccounts()) print(`  ${role}: ${email} / ${password}`);
}

async function seedToScale(app: App, scale: number): Promise<void> {
  const { fillIfEmpty } = await import('../example/seed');
  const { fillToScale } = await import('../scale/seed');
  const { scaleEmail } = await import('../scale/company');
  if (!(await fillIfEmpty(app, (scope, passwordHash) => fillToScale(scope, scale, passwordHash))))
    throw alreadyFilled();
  print(`Dados de teste criados. Entre com ${scaleEmail(0)} / ${EXAMPLE_PASSWORD}`);
}

export const command = storageCommand('seed', 'preenche um banco que ainda não tem dados')
  .addOption(new Option('--demo', 'os últimos três meses de uma consultoria fictícia').conflicts('scale'))
  .option('--scale <number>', 'cinco anos de dados de teste; 1 são 200 pessoas e um milhão de atividades')
  .action((options: StorageOptions & { demo?: boolean; scale?: string }) => {
    if (options.demo) return withStorage(options, seedDemo);
    if (options.scale === undefined) throw new StartupError('Escolha --demo ou --scale.');
    const scale = readScale(options.scale);
    return withStorage(options, (app) => seedToScale(app, scale));
  });
