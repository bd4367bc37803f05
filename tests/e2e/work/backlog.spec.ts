import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { workPolicies } from '@shared/api/work/work-policies';
import { readSheet } from '../../support/spreadsheet';
import { button } from '../kit/controls';
import { expect, screenshot, test } from '../kit/fixtures';

test('a recomputation shows above every screen until it ends, and the export then goes out', async ({
  openExample,
  newFolder,
}) => {
  const app = await openExample('admin');
  const { page } = app;
  const database = new DatabaseSync(path.join(app.userData, 'example-data', 'expediente.sqlite'), {
    timeout: 10_000,
  });
  database.exec("create trigger held before update on backlog begin select raise(abort, 'held'); end");
  await app.api(workPolicies.update, { params: { id: 1 }, body: { daily_seconds: 6 * 3600 } });

  await app.goTo('/activities');
  const notice = page.getByText(/^Recalculando as horas: \d+%.*provisórios/);
  await expect(notice).toBeVisible();
  await screenshot(page, 'recomputing');

  database.exec('drop trigger held');
  database.close();
  const file = path.join(await newFolder(), 'horas.xlsx');
  await app.answerSaveDialog(file);
  await button(page, 'Exportar').click();
  await expect(button(page, 'Abrir')).toBeVisible();
  expect((await readSheet(await readFile(file))).length).toBeGreaterThan(1);
  await expect(notice).toBeHidden();
});
