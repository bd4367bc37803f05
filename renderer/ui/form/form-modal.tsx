import type { ReactNode } from 'react';
import { confirmDiscard } from '../confirm';
import { Dialog } from '../dialog';
import { FormBody, FormButtons } from './form';
import type { FormControl } from './use-form';

interface FormModalProps {
  form: FormControl;
  title: string;
  submitLabel: string;
  /** Where "Cancelar" could be taken for the form's own action. */
  cancelLabel?: string;
  submitDisabled?: boolean;
  width?: number;
  onClose: () => void;
  children: ReactNode;
}

/** Mount it only while it is open, so that each opening starts with a fresh form. */
export function FormModal({
  form,
  title,
  submitLabel,
  cancelLabel,
  submitDisabled,
  width,
  onClose,
  children,
}: FormModalProps): ReactNode {
  const close = async (): Promise<void> => {
    if (!form.hasUnsaved() || (await confirmDiscard())) onClose();
  };
  return (
    <Dialog title={title} width={width} onClose={() => void close()}>
      <FormBody form={form}>
        {children}
        <FormButtons
          form={form}
          label={submitLabel}
          cancelLabel={cancelLabel}
          disabled={submitDisabled}
          onCancel={() => void close()}
        />
      </FormBody>
    </Dialog>
  );
}
