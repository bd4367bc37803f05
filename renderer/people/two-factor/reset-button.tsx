import { Button } from '@mantine/core';
import type { RecordSlotProps } from '@renderer/routing/slots';
import { useUser } from '@renderer/stores/app-state';
import { useQuery } from '@renderer/stores/queries';
import { confirm } from '@renderer/ui/confirm';
import { notify } from '@renderer/ui/notify';
import { useWrite } from '@renderer/ui/writing/use-write';
import { twoFactor } from '@shared/api/people/two-factor';
import { users } from '@shared/api/people/users';
import type { ReactNode } from 'react';

export default function ResetTwoFactor({ id }: RecordSlotProps): ReactNode {
  const { data: user } = useQuery(users.show, { params: { id } });
  const isOwn = useUser()?.id === id;
  const reset = useWrite(async ({ write }) => {
    const agreed = await confirm({
      title: `Redefinir a verificação de ${user?.name}?`,
      detail:
        'A pessoa sai de todos os aparelhos e volta a entrar só com a senha, até configurar outro celular. Confirme antes que o pedido veio mesmo dela.',
      confirm: 'Redefinir',
      danger: true,
    });
    if (agreed) notify('success', (await write(twoFactor.reset, { params: { id } })).message);
  });
  if (!user?.two_factor || isOwn) return null;
  return (
    <Button variant="default" loading={reset.running} onClick={() => reset.run()}>
      Redefinir verificação
    </Button>
  );
}
