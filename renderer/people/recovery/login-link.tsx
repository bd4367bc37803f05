import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { recoveryScreens } from './screens';

export default function RecoveryLink(): ReactNode {
  return (
    <Anchor component={Link} to={recoveryScreens.recover.to()} size="sm" mx="auto">
      Esqueci minha senha
    </Anchor>
  );
}
