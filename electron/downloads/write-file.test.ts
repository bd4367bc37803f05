import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { safeFileName } from './file-names';
import { diskFailure, writeWhole } from './write-file';

it('leaves the old file, and nothing else, when the disk fills up halfway', async () => {
  const folder = await mkdtemp(path.join(os.tmpdir(), 'expediente-download-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const target = path.join(folder, 'horas.xlsx');
  await writeFile(target, 'old');
  function* filling() {
    yield Buffer.from('half');
    throw Object.assign(new Error('no space left'), { code: 'ENOSPC', syscall: 'write' });
  }

  const error = await writeWhole(target, filling()).catch((thrown) => thrown);

  expect(diskFailure(error, 'horas.xlsx')?.failure.message).toContain('o disco está cheio');
  expect(await readdir(folder)).toEqual(['horas.xlsx']);
  expect(await readFile(target, 'utf8')).toBe('old');
});

it.each([
  ['Relatório março.xlsx', 'Relatório março.xlsx'],
  ['../../.bashrc', '_.._.bashrc'],
  ['nota\u202Efdp.exe', 'nota_fdp.exe'],
  ['..', 'arquivo'],
])('suggests %j as %j', (name, safe) => expect(safeFileName(name)).toBe(safe));
