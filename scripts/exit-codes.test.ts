// The real commands, in a copy of scripts/ where the builds do nothing and the tools end as they are told.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { root } from './setup/paths.js';

const TOOL_FAILED = 7;
const TOOLS = ['vitest', 'playwright', 'prettier', 'oxlint', 'typescript', 'knip'];

const tool = (name: string) => ({
  [`node_modules/${name}/package.json`]: '{ "bin": "bin.js" }',
  [`node_modules/${name}/bin.js`]: `if (process.env.FAILING.includes('${name}')) process.exit(${TOOL_FAILED});`,
});

const standIns = {
  'package.json': '{ "type": "module" }',
  'scripts/bundle/build.ts': 'export async function buildParts() {}',
  'scripts/bundle/install-server.ts': 'export async function installServer() {}',
  'scripts/setup/electron.js': 'export const provideElectron = async () => ({ official: true });',
  'scripts/setup/system-packages.js':
    'export function program() {} export async function requirePackages() {}',
  'tests/bench/desktop.bench.ts': '',
  'tests/bench/server.bench.ts': '',
  'release/linux-unpacked/expediente': '',
  [`release/linux-${process.arch}-unpacked/expediente`]: '',
  // The packager's real library of temporary files, which hooks the end of the process on its first use.
  'node_modules/electron-builder/index.js': `
    const { TmpDir } = require(${JSON.stringify(path.join(root, 'node_modules/temp-file'))});
    exports.build = async () => {
      await new TmpDir().createTempDir();
      if (process.env.FAILING.includes('electron-builder')) throw new Error('Packaging failed');
    };`,
  ...Object.fromEntries(TOOLS.flatMap((name) => Object.entries(tool(name)))),
};

const project = mkdtempSync(path.join(os.tmpdir(), 'expediente-commands-'));
afterAll(() => rmSync(project, { recursive: true }));
cpSync(path.join(root, 'scripts'), path.join(project, 'scripts'), { recursive: true });
for (const [file, content] of Object.entries(standIns)) {
  mkdirSync(path.dirname(path.join(project, file)), { recursive: true });
  writeFileSync(path.join(project, file), content);
}

const run = (command: string, failing: string[] = []) =>
  spawnSync(process.execPath, ['scripts/run.js', ...command.split(' ')], {
    cwd: project,
    env: { ...process.env, FAILING: failing.join(' ') },
    encoding: 'utf8',
  });

/** Read from the command's refusal of an unknown name, so that a new part is tested too. */
const partsOf = (command: string) =>
  /Choose from: (.+)\./
    .exec(run(`${command} unknown`).stderr)[1]
    .split(', ')
    .filter((part) => part !== 'packaged' || process.platform === 'linux')
    .map((part) => `${command} ${part}`);

test.each([...partsOf('test'), ...partsOf('bench'), 'bench', 'format'])(
  '%s fails with its tool',
  (command) => {
    expect(run(command)).toMatchObject({ status: 0 });
    expect(run(command, TOOLS)).toMatchObject({ status: TOOL_FAILED });
  },
);

test.each([
  ['test', 'vitest'],
  ['test', 'playwright'],
  ['test exhaustive', 'vitest'],
  ['test exhaustive', 'playwright'],
])('%s fails when only %s does', (command, failing) => {
  expect(run(command, [failing])).toMatchObject({ status: TOOL_FAILED });
});

test('package fails with the packager', () => {
  expect(run('package')).toMatchObject({ status: 0 });
  expect(run('package', ['electron-builder'])).toMatchObject({ status: 1 });
});

test('check fails when any one check does', () => {
  expect(run('check')).toMatchObject({ status: 0 });
  expect(run('check', ['prettier'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Failed: format/),
  });
  for (const command of partsOf('check')) expect(run(command, TOOLS), command).toMatchObject({ status: 1 });
});
