import { Anchor } from '@mantine/core';
import { use, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Screen } from '../../routing/screen';
import { usePasses } from '../../stores/access';
import { ShowAboveContext } from '../dialog';
import { InDialogContext } from '../form/in-dialog';
import { COME_BACK } from '../form/use-record-form';
import { useAction } from '../use-action';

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

/**
 * Under a picker with nothing to pick: leads to the form that mends it, which then comes back. A dialog would not
 * outlive the trip, so there the form opens above it.
 */
export function PrerequisiteHint({ lack, meanwhile, screen, search }: Prerequisite): ReactNode {
  const showAbove = use(ShowAboveContext);
  const openAbove = useAction(async () => {
    const { default: Form } = await screen.load();
    const dialog = {
      title: screen.title,
      prefill: new URLSearchParams(search),
      close: () => showAbove?.(null),
    };
    showAbove?.(
      <InDialogContext value={dialog}>
        <Form />
      </InDialogContext>,
    );
  });
  if (!usePasses(screen)) return `${lack} ${meanwhile ?? 'Peça o cadastro a um administrador.'}`;
  const look = { inherit: true, underline: 'always', children: 'Cadastrar' } as const;
  return (
    <>
      {lack}{' '}
      {showAbove ? (
        <Anchor component="button" type="button" onClick={() => openAbove.run()} {...look} />
      ) : (
        <Anchor component={Link} to={{ pathname: screen.to(), search }} state={COME_BACK} {...look} />
      )}
    </>
  );
}
