import { addresses } from '@shared/api/platform/addresses';
import { clients } from '@shared/api/catalog/clients';
import { session } from '@shared/api/people/session';
import { button, confirmRemoval, field, link, pick, rowsOf } from '../kit/controls';
import { ADMIN, expect, test, unwrap } from '../kit/fixtures';
import { losingFirstAnswers } from '../kit/gateway';

test('a client is created with its address, found, changed and removed', async ({ openExample }) => {
  const { page, goTo } = await openExample();
  await link(page, 'Clientes').click();
  await link(page, 'Novo').click();
  await expect(field(page, 'Nome')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(field(page, 'Nome')).toHaveAccessibleDescription('Nome é requerido');
  await expect(field(page, 'CNPJ')).toHaveAccessibleDescription('CNPJ inválido');

  await field(page, 'Nome').fill('Padaria São João');
  await field(page, 'CNPJ').pressSequentially('11222333000180');
  await page.keyboard.press('Enter');
  await expect(field(page, 'CNPJ')).toHaveValue('11.222.333/0001-80');
  await expect(field(page, 'CNPJ')).toHaveAccessibleDescription('CNPJ inválido');
  await field(page, 'CNPJ').fill(' 12.abc.345/01de-35 ');

  await field(page, 'CEP').fill('99999999');
  await page.keyboard.press('Tab');
  await expect(page.getByText('CEP não encontrado')).toBeVisible();
  await field(page, 'CEP').fill('01310100');
  await page.keyboard.press('Tab');
  await expect(field(page, 'CEP')).toHaveValue('01.310-100');
  await expect(field(page, 'Logradouro')).toHaveValue('Avenida Paulista');
  await field(page, 'Número').fill('1000');

  await link(page, 'Timer').click();
  await button(page, 'Continuar editando').click();
  await button(page, 'Criar').dblclick();
  await expect(page.getByText('Cliente Criado')).toBeVisible();

  await page.getByRole('searchbox').fill('joao sao');
  await expect(rowsOf(page)).toHaveText([/Padaria São João.*12\.ABC\.345\/01DE-35.*Ativo/]);
  await rowsOf(page).getByText('Ativo').click();
  await expect(
    page.getByText('Avenida Paulista, 1000 - Bela Vista - São Paulo/SP - CEP 01.310-100'),
  ).toBeVisible();

  await link(page, 'Editar').click();
  await pick(page, 'Tipo', 'fisica', 'Pessoa física');
  await field(page, 'CPF').fill('52998224725');
  await field(page, 'Número').fill('2000');
  await button(page, 'Atualizar').click();
  await expect(page.getByText('Cliente Atualizado')).toBeVisible();
  await expect(page.getByRole('complementary')).toContainText(/529\.982\.247-25.*Avenida Paulista, 2000/);

  await button(page, 'Remover').click();
  await confirmRemoval(page);
  await expect(page.getByText('Nenhum Resultado Encontrado')).toBeVisible();

  await goTo('/clients/1/show');
  await expect(page.getByRole('region', { name: 'Projetos' })).toContainText('Implantação do ERP');
  await button(page, 'Remover').click();
  await confirmRemoval(page);
  await expect(page.getByRole('dialog', { name: 'Tornar Inativo em vez de remover?' })).toContainText(
    /Este registro não pode ser removido porque tem outros registros relacionados: .*Projeto \(\d+\)/,
  );
  await button(page, 'Tornar Inativo').click();
  await expect(page.getByText('Inativo', { exact: true })).toBeVisible();
});

test('what was typed survives the end of the session', async ({ openExample }) => {
  const { page, goTo, api, invoke } = await openExample();
  await goTo('/clients/create');
  await field(page, 'Nome').fill('Quase Perdido Ltda.');
  await api(session.logout, {});
  await invoke('session:refresh');
  await button(page, 'Administrador').click();
  await expect(field(page, 'Nome')).toHaveValue('Quase Perdido Ltda.');
});

for (const specOnly of [false, true]) {
  test(`a save whose answers are lost duplicates nothing${specOnly ? ', without idempotency keys' : ''}`, async ({
    serve,
    launch,
  }) => {
    const server = await serve({ specOnly });
    const proxy = await losingFirstAnswers(server.url, ['/v1/writes', '/v1/addresses', '/v1/clients']);
    const { page, invoke, api } = await launch();
    unwrap(await invoke('connection:choose', { mode: 'remote', url: proxy.url }));
    unwrap(await invoke('session:login', ADMIN));
    await link(page, 'Clientes').click();
    await link(page, 'Novo').click();
    await field(page, 'Nome').fill('Única Ltda.');
    await field(page, 'CNPJ').fill('11222333000181');
    await field(page, 'Cidade').fill('Recife');

    const stored = async () => ({
      clients: (await api(clients.list, {})).data.map(({ name, address }) => [name, address?.city]),
      addresses: (await api(addresses.list, {})).total,
    });
    await button(page, 'Criar').click();
    if (specOnly) {
      await expect.poll(stored).toEqual({ clients: [], addresses: 1 });
      await button(page, 'Criar').click();
    }
    await expect.poll(stored).toEqual({ clients: [['Única Ltda.', 'Recife']], addresses: 1 });
    await field(page, 'Nome').fill('Única S.A.');
    await button(page, 'Criar').click();
    await expect(page.getByText('Cliente Criado')).toBeVisible();
    expect(await stored()).toEqual({ clients: [['Única S.A.', 'Recife']], addresses: 1 });
    await proxy.close();
  });
}
