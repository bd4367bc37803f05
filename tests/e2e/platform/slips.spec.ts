import { accountManagers } from '@shared/api/catalog/account-managers';
import { clients } from '@shared/api/catalog/clients';
import { teams } from '@shared/api/people/teams';
import { activities } from '@shared/api/work/activities';
import { bankEntries } from '@shared/api/work/hours-bank';
import { button, field, fill, link, pick, runningBar } from '../kit/controls';
import { expect, screenshot, test } from '../kit/fixtures';
import { storedActivities } from '../kit/hours';

test('a slip of the hand loses nothing, and a doubtful value gets a question', async ({
  setClock,
  openExample,
}) => {
  setClock('2026-12-29 13:30:00');
  const app = await openExample();
  const { page, goTo, api } = app;
  const question = page.getByRole('dialog', { name: 'Confira antes de salvar' });
  const answer = async (text: string | RegExp, choice: string) => {
    await expect(question).toContainText(text);
    await button(question, choice).click();
    await expect(question).toBeHidden();
  };

  await test.step('a double click on Iniciar leaves one timer running', async () => {
    await goTo('/timer');
    await pick(page, 'Projeto');
    await pick(page, 'Tipo');
    await field(page, 'Descrição').fill('Deslize');
    await button(page, 'Iniciar').click();
    await button(runningBar(page), 'Parar').hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect.poll(() => storedActivities(app, 'Deslize')).toMatchObject([{ timestamp_end: null }]);
    await expect(runningBar(page)).toBeVisible();
  });

  await test.step('a week cell is kept on Back and on a reload', async () => {
    await goTo('/week');
    await field(page, 'Deslize, 30/12/2026').fill('2');
    await page.goBack();
    await goTo('/week');
    await expect(field(page, 'Deslize, 30/12/2026')).toHaveValue('02:00');
    await field(page, 'Deslize, 30/12/2026').fill('3');
    await page.reload();
    await expect(field(page, 'Deslize, 30/12/2026')).toHaveValue('03:00');
    await field(page, 'Deslize, 30/12/2026').fill('18');
    await page.keyboard.press('Tab');
    await answer('18:00 seguidas', 'Corrigir');
    await button(page, 'Descartar').click();
    await expect(field(page, 'Deslize, 30/12/2026')).toHaveValue('03:00');
  });

  await test.step('171 hours, and a date far ahead', async () => {
    const { id } = (await storedActivities(app, 'Deslize')).find(({ timestamp_end }) => timestamp_end)!;
    const body = { timestamp_start: '2026-12-30 09:00:00', timestamp_end: '2026-12-30 12:00:00' };
    await api(activities.update, { params: { id }, body });
    await goTo(`/activities/${id}/edit`);
    await expect(field(page, 'Fim')).toHaveValue(/12:00/);
    await field(page, 'Início').fill('23/12/2026 09:00');
    await button(page, 'Atualizar').click();
    await answer('171:00 seguidas', 'Corrigir');
    await expect(field(page, 'Início')).toBeFocused();
    expect(await api(activities.show, { params: { id } })).toMatchObject(body);
    await fill(page, { Início: '30/12/2062 09:00', Fim: '30/12/2062 10:00' });
    await button(page, 'Atualizar').click();
    await answer('30/12/2062', 'Salvar assim mesmo');
    await expect(page.getByText('Atualização Realizada com Sucesso')).toBeVisible();
  });

  await test.step('a payout beyond the balance', async () => {
    const { id } = (await app.state()).user!;
    await goTo(`/activities-bank/${id}/2026-12`);
    await button(page, 'Novo lançamento').click();
    await pick(page, 'Tipo', 'Pagamento');
    await fill(page, { Horas: '1.200', Motivo: 'Acerto' });
    await button(page, 'Salvar').click();
    await expect(page.getByText('É 1200:00 ou 01:12?')).toBeVisible();
    await screenshot(page, 'two-readings');
    await button(page, '1200:00').click();
    await button(page, 'Salvar').click();
    await answer('O pagamento de 1200:00 passa do saldo', 'Salvar assim mesmo');
    await expect(page.getByText('Lançamento salvo')).toBeVisible();
    const { data } = await api(bankEntries.list, { query: { search: 'Acerto', user_id: id } });
    expect(data).toMatchObject([{ seconds: -1200 * 3600 }]);
  });

  await test.step('records entered twice', async () => {
    const discard = async () => {
      await link(page, 'Timer').first().click();
      await button(page, 'Descartar').click();
    };
    const client = await api(clients.show, { params: { id: 1 } });
    await goTo('/clients/create');
    await fill(page, { Nome: 'Outro nome', CNPJ: client.cnpj! });
    await button(page, 'Criar').click();
    await answer(`com este CNPJ: “${client.name}”`, 'Corrigir');
    await discard();

    const [team] = (await api(teams.list, {})).data;
    await goTo('/teams/create');
    await fill(page, { Nome: ` ${team!.name.toUpperCase()}`, Descrição: 'De novo' });
    await button(page, 'Criar').click();
    await answer(team!.name, 'Corrigir');
    await discard();

    const { user } = await api(accountManagers.create, { body: { user_id: (await app.state()).user!.id } });
    await goTo('/managers/create');
    await pick(page, 'Usuário', user.name);
    await button(page, 'Criar').click();
    await answer('já está cadastrada', 'Salvar assim mesmo');
    await expect(page.getByText('Gerente de Conta Criado')).toBeVisible();
  });
});
