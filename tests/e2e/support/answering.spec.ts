import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { TICKET_STATUS, tickets } from '@shared/api/support/tickets';
import { button, field, fill, link, pick } from '../kit/controls';
import { expect, screenshot, test } from '../kit/fixtures';

/** In the example data: new, of the first client. */
const FREIGHT = { id: 11, title: 'Dúvida sobre o cálculo do frete' };

test("a contact's duplicate is merged, and answered with a saved reply while a colleague writes", async ({
  openExample,
}) => {
  const { page, goTo, api, signInAs } = await openExample('consultant');
  await goTo('/tickets/create?client_id=1');
  await fill(page, { Título: 'Frete errado', Descrição: 'Ligou de novo' });
  await pick(page, 'Solicitante', 'Fulana');
  await pick(page, 'Prioridade', 'Alta');
  await button(page, 'Criar').click();
  await link(page, 'Frete errado').click();

  await button(page, 'Unir').click();
  await pick(page, 'Ticket que fica', 'cálculo do frete');
  await expect(page.getByText('Passam para ele a descrição')).toBeVisible();
  await screenshot(page, 'merge');
  await button(page.getByRole('dialog'), 'Unir').click();
  await expect(page.getByRole('heading', { name: FREIGHT.title })).toBeVisible();
  await expect(page.getByRole('article')).toContainText(/Fulana de Tal.*Frete errado.*Ligou de novo/s);

  await goTo('/preferences');
  await field(page, 'Perguntar pelo tempo ao responder').uncheck({ force: true });
  await screenshot(page, 'preferences');
  await goTo(`/tickets/${FREIGHT.id}`);
  await button(page, 'Resposta pronta').click();
  await expect(page.getByRole('option')).toHaveCount(3);
  await screenshot(page, 'saved-replies');
  await page.keyboard.type('resolv');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Interação')).toHaveValue(new RegExp(`Resolvemos “${FREIGHT.title}”`));
  await expect(field(page, 'Interação')).toBeFocused();

  const params = { id: FREIGHT.id };
  await signInAs('admin');
  await api(ticketInteractions.create, { params, body: { text: '<p>Já expliquei por telefone</p>' } });
  await signInAs('consultant');
  await goTo(`/tickets/${FREIGHT.id}`);
  await expect(page.getByText('depois que você começou a responder')).toBeVisible();
  await screenshot(page, 'crossing');
  await button(page, 'Enviar e fechar').click();
  await button(page, 'Ler antes').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('article')).toHaveCount(2);
  await button(page, 'Enviar e fechar').click();
  await expect(page.getByRole('article').first()).toContainText('Resolvemos');
  expect((await api(tickets.show, { params })).status_id).toBe(TICKET_STATUS.closed);
});
