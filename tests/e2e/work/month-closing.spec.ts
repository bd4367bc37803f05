import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { activities } from '@shared/api/work/activities';
import { monthClosings } from '@shared/api/work/month-closings';
import {
  daysOf,
  formatDay,
  formatMonth,
  monthOf,
  monthRange,
  shiftMonth,
  SUNDAY,
  weekday,
} from '@shared/domain/calendar';
import { parseDuration } from '@shared/domain/duration';
import { currentInstant, dayOf, DEFAULT_ZONE, HOUR } from '@shared/domain/time';
import { INTERNAL_WORK } from '../../support/builders';
import { readPdf } from '../../support/pdf';
import { button, choice, confirmRemoval, field, fill, link, pick, rowsOf } from '../kit/controls';
import { ADMIN, expect, screenshot, test } from '../kit/fixtures';

test('a month is explained, submitted, returned, adjusted, closed and reopened', async ({
  openExample,
  newFolder,
}) => {
  const app = await openExample('consultant');
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const month = shiftMonth(monthOf(dayOf(currentInstant(), DEFAULT_ZONE)), -1);
  const sunday = daysOf(monthRange(month)).find((day) => weekday(day) === SUNDAY)!;
  const span = { timestamp_start: `${sunday} 03:00:00`, timestamp_end: `${sunday} 04:00:00` };
  const { id, user } = await app.api(activities.create, {
    body: { ...INTERNAL_WORK, description: 'Plantão', ...span },
  });
  const rowWith = (text: string) => rowsOf(page).filter({ hasText: text });
  const fact = (label: string) => page.locator(`dt:text-is("${label}") + dd`);
  const giveReason = async (reason: string) => {
    await field(dialog, 'Motivo').fill(reason);
    await page.keyboard.press('Enter');
    await expect(dialog).toHaveCount(0);
  };

  await test.step('the consultant sees why an hour is HE, and submits', async () => {
    await app.api(activities.create, { body: { ...INTERNAL_WORK, description: 'Repetida', ...span } });
    await link(page, 'Fechamento').click();
    await button(page, 'Enviar para aprovação').click();
    await expect(dialog).toContainText('com sobreposição');
    await button(dialog, 'Enviar').click();
    await expect(rowWith('Enviado').first()).toContainText(user.name);
    await expect(button(page, 'Aprovar')).toHaveCount(0);
    await link(page, formatDay(sunday)).click();
    await expect(page.getByText(/Em dia de descanso, tudo é HE\. Sobreposição/)).toBeVisible();
    await expect(rowWith('Plantão').getByRole('cell').nth(-2)).toHaveText('01:00:00');
    await expect(rowWith('Repetida').getByRole('cell').nth(-2)).toHaveText('-');
    await link(page, 'Ver o mês').click();
    await expect(fact('Saldo final')).toBeVisible();
    await expect(button(page, 'Novo lançamento')).toHaveCount(0);
  });

  await app.signInAs('manager');
  const manager = (await app.state()).user!.name;

  await test.step('entries move the balance', async () => {
    await link(page, 'Banco de Horas').click();
    await field(page, 'Período').fill(formatDay(sunday));
    await expect(rowWith(user.name)).toContainText(formatMonth(month));
    await link(page, user.name).click();
    const balance = async () => {
      const text = await fact('Saldo final').innerText();
      return parseDuration(text.replace('-', ''))! * (text.startsWith('-') ? -1 : 1);
    };
    const before = await balance();
    await button(page, 'Novo lançamento').click();
    await pick(page, 'Tipo', 'Pagamento');
    await field(dialog, 'Horas').fill('-2');
    await field(dialog, 'Motivo').fill('Folha');
    await button(dialog, 'Salvar').click();
    await expect(dialog).toContainText('Informe as horas pagas, sem sinal');
    await field(dialog, 'Horas').fill('2');
    await giveReason('Folha de teste');
    await expect.poll(balance).toBe(before - 2 * HOUR);
    await button(rowWith('Folha de teste'), 'Editar lançamento').click();
    await expect(field(dialog, 'Horas')).toHaveValue('02:00');
    await pick(page, 'Tipo', 'Ajuste');
    await field(dialog, 'Horas').fill('-0:30');
    await button(dialog, 'Salvar').click();
    await expect.poll(balance).toBe(before - HOUR / 2);
    await button(rowWith('Folha de teste'), 'Remover lançamento').click();
    await confirmRemoval(page, 'Deseja remover este lançamento?');
    await expect.poll(balance).toBe(before);
  });

  await test.step('the manager returns it, and then closes everyone', async () => {
    await link(page, 'Fechamento').click();
    await expect(rowWith(user.name)).toContainText('com sobreposição');
    await button(rowWith(user.name), 'Devolver').click();
    await giveReason('Há horas repetidas');
    await expect(rowWith(user.name)).toContainText('Devolvido');
    await app.api(monthClosings.reopen, {
      body: { user_id: user.id, month: shiftMonth(month, -1), reason: 'Revisão' },
    });
    await button(page, 'Fechar para todos').click();
    await button(dialog, 'Fechar o mês').click();
    await expect(dialog).toContainText(`${user.name}: Feche antes o mês`);
    await button(dialog, 'Fechar também os meses anteriores').click();
    await expect(rowWith(user.name)).toContainText('Fechado');
  });

  await test.step("the payroll file and a statement follow the accountant's codes", async () => {
    const folder = await newFolder();
    const [sheet, statement] = ['folha.csv', 'extrato.pdf'].map((name) => path.join(folder, name));
    await link(page, 'Folha').click();
    await button(page, 'Códigos e formato').click();
    await field(dialog, 'Código de HE em domingo ou feriado').fill('0200');
    await pick(page, 'Formato das horas', 'Relógio: 1h30 é 1,30');
    await screenshot(page, 'payroll-codes');
    await button(dialog, 'Salvar').click();
    await expect(rowWith('0200')).toContainText(user.name);
    await screenshot(page, 'payroll');
    await app.answerSaveDialog(sheet);
    await button(page, 'Outros formatos').click();
    await page.getByRole('menuitem', { name: 'CSV (.csv)' }).click();
    await expect
      .poll(() => readFile(sheet, 'utf8').catch(() => ''))
      .toContain(`${user.name};0200;HE em domingo ou feriado;1,00`);
    await link(rowWith('0200'), user.name).click();
    await app.answerSaveDialog(statement);
    await button(page, 'Extrato').click();
    await expect
      .poll(() =>
        readFile(statement)
          .then(readPdf)
          .catch(() => ''),
      )
      .toContain('Saldo final');
  });

  await test.step('a locked activity says why, until the month is reopened', async () => {
    await app.goTo(`/activities/${id}/show`);
    await expect(page.getByText(`O mês ${formatMonth(month)} foi fechado por ${manager} em`)).toBeVisible();
    await expect(link(page, 'Editar')).toHaveCount(0);
    await button(page, 'Ver o fechamento').click();
    await button(page, 'Reabrir').click();
    await giveReason('Faltou uma visita');
    await expect(page.getByText(`Reaberto por ${manager}: Faltou uma visita`)).toBeVisible();
    await expect(rowWith('Há horas repetidas')).toContainText('Devolvido');
    await page.goBack();
    await link(page, 'Editar').click();
    await field(page, 'Descrição').fill('Tarde demais');
    await app.api(monthClosings.close, { body: { month, user_ids: [user.id] } });
    await button(page, 'Atualizar').click();
    await expect(page.getByRole('alert')).toContainText(`O mês ${formatMonth(month)} está fechado.`);
    await field(page, 'Descrição').fill('Plantão');
  });

  await test.step('the activity list exports CSV', async () => {
    const file = path.join(await newFolder(), 'horas.csv');
    await app.answerSaveDialog(file);
    await app.goTo('/activities');
    await field(page, 'Período').fill(formatDay(sunday));
    await expect(rowWith('Plantão')).toHaveCount(1);
    await button(page, 'Outros formatos').click();
    await page.getByRole('menuitem', { name: 'CSV (.csv)' }).click();
    await expect.poll(() => readFile(file, 'utf8').catch(() => '')).toMatch(/BH.*HE[^]*Plantão/);
  });
});

test('a night from before the account is explained, and reaches the balance', async ({ launch }) => {
  const { page, api, goTo, userData } = await launch();
  await choice(page, 'Usar neste computador').click();
  await fill(page, { Nome: 'Ana Exemplo', 'E-mail': ADMIN.email, Senha: ADMIN.password });
  await button(page, 'Criar administrador').click();
  await expect(page.getByRole('heading', { name: 'Timer' })).toBeVisible();
  const span = { timestamp_start: '2025-03-11 14:00:00', timestamp_end: '2025-03-12 02:00:00' };
  const { user } = await api(activities.create, {
    body: { ...INTERNAL_WORK, description: 'Serão', ...span },
  });
  await goTo(`/activities-bank/${user.id}/2025-03`);
  await expect(page.locator('dt:text-is("Saldo final") + dd')).toHaveText('02:00:00');
  await screenshot(page, 'bank');
  await link(page, '11/03 ter').click();
  await expect(page.getByText('02:00 de BH neste dia, e o resto no dia seguinte')).toBeVisible();
  await screenshot(page, 'bank-day');

  await test.step('closing points out the long day', async () => {
    await goTo(`/month-closings/${user.id}/2025-03`);
    await expect(link(page, '11/03/2025 (12:00)')).toBeVisible();
    await screenshot(page, 'closing-warnings');
  });

  await test.step('BH that an upgrade found in no balance is settled', async () => {
    await api(monthClosings.close, { body: { month: '2025-03', user_ids: [user.id] } });
    {
      using db = new DatabaseSync(path.join(userData, 'data', 'expediente.sqlite'), { timeout: 5000 });
      db.exec('update closed_months set unbanked = 7200');
    }
    await link(page, 'Banco de Horas').click();
    await button(page, 'Ver e acertar').click();
    await expect(button(page, 'Acertar')).toBeVisible();
    await screenshot(page, 'unbanked');
    await button(page, 'Acertar').click();
    await pick(page, 'O que fazer', 'Somar ao saldo do banco');
    await field(page, 'Motivo').fill('Acordo');
    await button(page, 'Acertar').click();
    await expect(page.getByText('Tudo acertado')).toBeVisible();
    await page.keyboard.press('Escape');
    await api(monthClosings.reopen, { body: { month: '2025-03', user_id: user.id, reason: 'Revisão' } });
  });

  await goTo('/work-policies');
  await button(page, 'Editar a jornada desde sempre').click();
  await field(page, 'Terça').fill('12');
  await screenshot(page, 'weekday-hours');
  await button(page, 'Salvar').click();
  await expect(rowsOf(page).first()).toContainText('Ter 12:00');
  await goTo(`/activities-bank/${user.id}/2025-03`);
  await expect(page.locator('dt:text-is("Saldo final") + dd')).toHaveText('00:00:00');
});
