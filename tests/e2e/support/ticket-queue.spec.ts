import { tickets, type Ticket } from '@shared/api/support/tickets';
import { button, field, fill, link, pick, rowsOf } from '../kit/controls';
import { expect, expectAccessible, test } from '../kit/fixtures';

test('ten tickets are triaged by keyboard alone', async ({ openExample }) => {
  const app = await openExample('consultant');
  const { page } = app;
  const me = (await app.state()).user!.name;
  const [{ client_id, user_id }] = (await app.api(tickets.list, {})).data;
  const queue: Ticket[] = [];
  for (let number = 10; number > 0; number--) {
    const body = { title: `Triagem ${number}`, description: '<p>Ajuda</p>', priority_id: 2, status_id: 1 };
    queue.unshift(await app.api(tickets.create, { body: { ...body, client_id, user_id } }));
  }
  await app.goTo('/tickets');
  const views = page.getByRole('radiogroup', { name: 'Tickets mostrados' });
  await expect(views).toContainText(/Sem executor 1\d/);
  await expect(rowsOf(page).first()).toContainText(/Triagem 1.*Normal.*Resposta/);

  const { keyboard } = page;
  async function choose(key: string, typed: string) {
    await keyboard.press(key);
    await keyboard.type(typed);
    await expect(page.getByRole('option')).toHaveCount(1);
    await keyboard.press('Enter');
    await expect(page.getByRole('option')).toHaveCount(0);
  }
  await keyboard.type('j34a');
  await keyboard.type('jaf');
  await choose('p', 'alt');
  await keyboard.press('ArrowDown');
  await choose('e', me);
  await keyboard.press('j');
  await choose('s', 'espera');
  await keyboard.type('jf');
  await expect(link(page, 'Triagem 6')).toBeHidden();
  await expect(page.getByText(`#${queue[5].id} · Status: Fechado`)).toBeVisible();
  await keyboard.press('ControlOrMeta+z');
  await expect(link(page, 'Triagem 6')).toBeVisible();
  await keyboard.type('xjxjxa');
  await choose('p', 'baixa');
  await expect(page.getByText('3 tickets · Prioridade: Baixa')).toBeVisible();
  await expectAccessible(page);
  await keyboard.press('Escape');
  await keyboard.type('ja');
  await keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Triagem 10' })).toBeVisible();
  await expect(page.getByText(/^Vence em/)).toHaveCount(2);

  async function stored() {
    const all = await Promise.all(queue.map((params) => app.api(tickets.show, { params })));
    return all.map(({ priority, status, executors }) => [priority.name, status.name, executors[0]?.name]);
  }
  await expect.poll(stored).toEqual([
    ['Urgente', 'Novo', me],
    ['Normal', 'Fechado', me],
    ['Alta', 'Novo', undefined],
    ['Normal', 'Novo', me],
    ['Normal', 'Em Espera', undefined],
    ['Normal', 'Novo', undefined],
    ['Baixa', 'Novo', me],
    ['Baixa', 'Novo', me],
    ['Baixa', 'Novo', me],
    ['Normal', 'Novo', me],
  ]);

  await button(page, 'Iniciar timer').press('Enter');
  await expect.poll(app.trayLabels).toContainEqual(expect.stringMatching(/^Resposta vence em \d+ h/));
});

test('a new policy gives the next ticket its deadlines', async ({ openExample }) => {
  const app = await openExample('manager');
  const { page } = app;
  await app.goTo('/sla-policies/create');
  await fill(page, {
    Nome: 'Expresso',
    'Primeira resposta, prioridade Normal': '45min',
    'Solução, prioridade Normal': '0:30',
  });
  await expect(page.getByText('O prazo de solução não pode ser menor')).toBeVisible();
  await fill(page, { 'Solução, prioridade Normal': '2' });
  await page.getByRole('checkbox', { name: 'Usar como padrão' }).check();
  await field(page, 'Nome').press('Enter');
  await expect(rowsOf(page).filter({ hasText: 'Expresso' })).toContainText('Sim');

  await link(page, 'Expresso').click();
  await link(page, 'Editar').click();
  await fill(page, { 'Solução, prioridade Alta': '1,5' });
  await button(page, 'Atualizar').click();
  await expect(rowsOf(page)).toHaveText([/Baixa/, /Normal00:4502:00/, /AltaSem prazo01:30/, /Urgente/]);

  await app.goTo('/tickets/create');
  await expect(field(page, 'Prioridade')).toHaveValue('Normal');
  const [{ client_id, user_id }] = (await app.api(tickets.list, { query: { sort: 'id:asc' } })).data;
  const body = { title: 'Balança', description: '<p>Ajuda</p>', priority_id: 2, status_id: 1 };
  await app.api(tickets.create, { body: { ...body, client_id, user_id } });
  await app.goTo('/tickets');
  await page.getByText('Vencem logo').click();
  const row = rowsOf(page).filter({ hasText: 'Balança' });
  await expect(row).toContainText(/em 4\d min/);
  await button(row, 'Normal').click();
  await page.getByRole('option', { name: 'Baixa' }).click();
  await expect(row).toBeHidden();
  await button(page, 'Desfazer').click();
  await expect(row).toBeVisible();

  await app.goTo('/sla-report');
  await pick(page, 'Prioridade', 'Normal');
  await expect(page.getByRole('img', { name: /^Prazos cumpridos.*Normal/ })).toBeVisible();
});
