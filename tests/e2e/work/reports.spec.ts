import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { activities } from '@shared/api/work/activities';
import { clients } from '@shared/api/catalog/clients';
import { employments } from '@shared/api/work/employments';
import { projects } from '@shared/api/work/projects';
import { teams } from '@shared/api/people/teams';
import { currentInstant, dayOf, DEFAULT_ZONE } from '@shared/domain/time';
import { CNPJ, INTERNAL_WORK } from '../../support/builders';
import { cellSeconds, readSheet } from '../../support/spreadsheet';
import { button, field, link, pick, rowsOf } from '../kit/controls';
import { ADMIN, expect, expectAccessible, test, unwrap } from '../kit/fixtures';

for (const specOnly of [false, true]) {
  test(`reports add up, export and open their activities${specOnly ? ', on the specification alone' : ''}`, async ({
    serve,
    launch,
    newFolder,
  }) => {
    const [server, app] = await Promise.all([serve({ specOnly }), launch()]);
    const { page, api } = app;
    unwrap(await app.invoke('connection:choose', { mode: 'remote', url: server.url }));
    unwrap(await app.invoke('session:login', ADMIN));
    const me = (await app.state()).user!;
    if (!specOnly) await api(employments.update, { params: me, body: { hired_on: '2025-01-02' } });
    const client = await api(clients.create, { body: { name: 'Cliente Exemplo', cnpj: CNPJ } });
    const project = await api(projects.create, {
      body: { name: 'Portal', status_id: 1, client_id: client.id },
    });
    for (const name of ['Alfa', 'Beta'])
      await api(teams.create, { body: { name, description: name, users: [me.id] } });
    const log = (description: string, timestamp_start: string, timestamp_end: string, fields = {}) =>
      api(activities.create, {
        body: { ...INTERNAL_WORK, description, timestamp_start, timestamp_end, ...fields },
      });
    await log('Planejamento', '2025-03-10 09:00:00', '2025-03-10 17:00:00');
    await log('Virada', '2025-03-31 23:50:00', '2025-04-01 00:10:00', { project_id: project.id });
    const total = page.locator('tfoot');
    const withBillable = (row: string, billable = '00:10:00') => (specOnly ? row : row + billable);

    await link(page, 'Atividades').click();
    await expect(page.getByRole('heading', { name: 'Atividades', exact: true })).toBeVisible();
    await pick(page, 'Projeto', 'Portal');
    await page.locator('a[href="/activities-consolidated"]').click();
    await field(page, 'Data de Início').fill('');
    await expect(page.getByText('Data de Início é requerido')).toBeVisible();
    await field(page, 'Data de Início').fill('01/03/2025');
    await field(page, 'Data de Fim').fill('28/02/2025');
    await expect(page.getByText('O fim não pode ser antes do início')).toBeVisible();
    await field(page, 'Data de Fim').fill('31/03/2025');
    await expect(rowsOf(page)).toHaveText([
      withBillable('Sem cliente108:00:00', '00:00:00'),
      withBillable('Cliente Exemplo100:10:00'),
    ]);
    await expect(page.getByRole('img', { name: /Cliente Exemplo, 00:10:00/ })).toContainText('Sem cliente');
    await expectAccessible(page);

    await link(page, specOnly ? 'Cliente Exemplo' : 'Sem cliente').click();
    await expect(rowsOf(page)).toHaveText([specOnly ? /Virada/ : /Planejamento/]);
    await expect(field(page, 'Período')).toHaveValue('01/03/2025 - 31/03/2025');
    if (!specOnly) await expect(field(page, 'Sem vínculo')).toHaveValue('Sem cliente');
    await button(page, 'Voltar aos meus filtros').click();
    await expect(field(page, 'Projeto')).toHaveValue(/Portal/);

    await page.locator('a[href="/activities-consolidated"]').click();
    await button(page, 'Time').click();
    await expect(rowsOf(page)).toHaveText([withBillable('Alfa208:10:00'), withBillable('Beta208:10:00')]);
    await expect(total).toHaveText(withBillable('Total208:10:00'));
    const file = path.join(await newFolder(), 'times.xlsx');
    await app.answerSaveDialog(file);
    await button(page, 'Exportar').click();
    await expect(page.getByText('Arquivo salvo')).toBeVisible();
    const sheet = await readSheet(await readFile(file));
    expect(sheet.map((row) => [row.Nome, cellSeconds(row['Total Horas'])])).toEqual(
      ['Alfa', 'Beta', 'Total'].map((name) => [name, 29_400]),
    );

    await link(page, 'Por Usuário').click();
    await expect(page.getByRole('heading', { name: 'Atividades por Usuário' })).toBeVisible();
    await field(page, 'Data de Início').fill('10/03/2025');
    await field(page, 'Data de Fim').fill('16/03/2025');
    await expect(page.getByText('Dias úteis').locator('..')).toHaveText('Dias úteis5');
    await expect(total).toHaveText(withBillable('Total40:00:0008:00:0020%', '00:00:00'));
    await link(rowsOf(page), me.name).click();
    await expect(rowsOf(page)).toHaveText([/Planejamento/]);

    const today = dayOf(currentInstant(), DEFAULT_ZONE);
    await log('Plantão', `${today} 00:00:00`, `${today} 00:00:01`);
    await link(page, 'Painel').click();
    const card = (name: string) => page.getByRole('region', { name });
    await expect(card('Hoje')).toContainText('00:00:01');
    await expect(card('por cliente').getByRole('img')).toHaveAccessibleName(/Sem cliente, 00:00:01/);
    await expect(card('Equipe')).toHaveCount(specOnly ? 0 : 1);
    const names = { project: 'Interna', client: null, type: 'Reunião' };
    unwrap(await app.invoke('timer:start', { ...INTERNAL_WORK, description: 'Agora', names }));
    await expect(card('Hoje')).toContainText(/00:00:(0[2-9]|[1-5]\d)/);
  });
}
