import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backupName, isBackupDue } from '@shared/backups';
import { DAY } from '@shared/domain/time';
import { listBackups, ownBackups, pruneBackups } from './folder';

const NOW = 1_800_000_000;
const daily = (age: number) => backupName('diario', NOW - age * DAY);
const days = (count: number) => Array.from({ length: count }, (_, age) => age);

function folderWith(names: string[]) {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'expediente-backups-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of names) writeFileSync(path.join(folder, name), '');
  return folder;
}

test('pruning keeps the last 14 automatic backups, and everything else', async () => {
  const kept = [
    ...days(13).map(daily),
    backupName('antes-de-atualizar', NOW - 13 * DAY),
    backupName('manual', NOW - 90 * DAY),
    backupName('antes-de-restaurar', NOW - 90 * DAY),
    `${daily(50)}.bak`,
    `copia-${daily(50)}`,
    daily(50).replace('diario', 'constructor'),
    'contrato.pdf',
  ];
  const folder = folderWith([...kept, daily(14), backupName('antes-de-atualizar', NOW - 20 * DAY)]);
  mkdirSync(path.join(folder, daily(60)));
  await pruneBackups(folder, NOW);
  expect(new Set(readdirSync(folder))).toEqual(new Set([...kept, daily(60)]));
});

test('backups dated ahead neither push out the newest nor put off the next', async () => {
  const folder = folderWith([...days(14).map((age) => daily(-1 - age)), daily(1)]);
  await pruneBackups(folder, NOW);
  expect(readdirSync(folder)).toHaveLength(15);
  expect(isBackupDue(await listBackups(folder), NOW)).toBe(true);
  expect(isBackupDue(await listBackups(folder), NOW - 1)).toBe(false);
});

test("another computer's backups in a chosen folder are not pruned, and do not put off this one's", async () => {
  const theirs = days(20).map((age) => backupName('diario', NOW - age * DAY - 60));
  const ours = days(15).map((age) => daily(age + 1));
  const folder = folderWith([...theirs, ...ours]);
  const written = ours.map((name) => path.join(folder, name));
  await pruneBackups(folder, NOW, written);
  expect(new Set(readdirSync(folder))).toEqual(new Set([...theirs, ...ours.slice(0, 14)]));
  expect(isBackupDue(await ownBackups(folder, written), NOW)).toBe(true);
});
