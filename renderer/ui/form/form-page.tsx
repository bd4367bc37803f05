import { use, useEffect, useRef, type ReactNode } from 'react';
import { NavigationType, useBlocker } from 'react-router-dom';
import { useAppState } from '../../stores/app-state';
import type { QueryState } from '../../stores/queries';
import { confirmDiscard } from '../confirm';
import { Page } from '../page';
import { Pending } from '../states';
import { FormBody, FormButtons } from './form';
import { FormModal } from './form-modal';
import classes from './form.module.css';
import { InDialogContext } from './in-dialog';
import type { FormControl } from './use-form';
import { COME_BACK } from './use-record-form';

/** Asks before leaving a form with unsaved changes. A screen can have only one. */
export function useLeaveGuard({
  hasUnsaved,
  dirty,
  keep,
}: Pick<FormControl, 'hasUnsaved' | 'dirty' | 'keep'>): void {
  const asked = useRef<AbortController>(null);
  const blocker = useBlocker(({ nextLocation, historyAction }) => {
    // A save that ends under the question leaves the screen, and the router forgets what was asked.
    asked.current?.abort();
    if (keep && nextLocation.state === COME_BACK && historyAction === NavigationType.Push) {
      keep();
      return false;
    }
    return hasUnsaved() && useAppState.getState().user !== null;
  });
  useEffect(() => {
    if (blocker.state !== 'blocked') return undefined;
    if (!dirty) return blocker.reset();
    const question = (asked.current = new AbortController());
    void confirmDiscard(question.signal).then((discard) => {
      if (question.signal.aborted) return;
      if (discard) blocker.proceed();
      else blocker.reset();
    });
    return () => question.abort();
  }, [blocker, dirty]);

  useEffect(() => {
    if (!dirty) return undefined;
    const hold = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', hold);
    return () => removeEventListener('beforeunload', hold);
  }, [dirty]);
}

interface FormPageProps {
  form: FormControl & { editing: boolean; query: QueryState<unknown>; cancel: () => void };
  /** "Criar" or "Atualizar", by default. */
  submitLabel?: string;
  submitDisabled?: boolean;
  notice?: ReactNode;
  /** Beside the form where the window is wide, such as a preview. */
  aside?: ReactNode;
  children: ReactNode;
}

function WholePage({
  form,
  submitLabel,
  submitDisabled,
  notice,
  aside,
  children,
}: FormPageProps & { submitLabel: string }): ReactNode {
  useLeaveGuard(form);
  return (
    <Page>
      {notice}
      {form.editing && !form.query.data ? (
        <Pending query={form.query} />
      ) : (
        <div className={classes.page}>
          <FormBody form={form}>
            {children}
            <FormButtons form={form} label={submitLabel} disabled={submitDisabled} onCancel={form.cancel} />
          </FormBody>
          {aside && <div className={classes.aside}>{aside}</div>}
        </div>
      )}
    </Page>
  );
}

export function FormPage(props: FormPageProps): ReactNode {
  const { form, submitLabel = form.editing ? 'Atualizar' : 'Criar' } = props;
  const dialog = use(InDialogContext);
  if (!dialog) return <WholePage {...props} submitLabel={submitLabel} />;
  return (
    <FormModal {...props} title={dialog.title} submitLabel={submitLabel} width={720} onClose={dialog.close} />
  );
}
