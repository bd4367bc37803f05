import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Screen } from '../../routing/screen';
import { usePasses } from '../../stores/access';
import { COME_BACK } from '../form/use-record-form';

export interface Prerequisite {
  /** What is lacking, as a sentence. */
  lack: string;
  /** What can be done without it, as a sentence. */
  meanwhile?: string;
  /** The form that creates one. */
  screen: Screen;
  /** That form's query string. */
  search?: string;
}

/** Under a picker with nothing to pick: leads to the form that mends it, which then comes back. */
export function PrerequisiteHint({ lack, meanwhile, screen, search }: Prerequisite): ReactNode {
  if (!usePasses(screen)) return `${lack} ${meanwhile ?? 'Peça o cadastro a um administrador.'}`;
  return (
    <>
      {lack}{' '}
      <Anchor
        component={Link}
        inherit
        underline="always"
        to={{ pathname: screen.to(), search }}
        state={COME_BACK}
      >
        Cadastrar
      </Anchor>
    </>
  );
}
