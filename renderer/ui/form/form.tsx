import { Button } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import classes from './form.module.css';
import type { FormControl } from './use-form';

const FIRST_FIELD = ':is(input, textarea):not([type=hidden], [type=radio], :disabled)';

/** A column of fields: the first takes the focus, and Enter submits. */
export function FormBody({ form, children }: { form: FormControl; children: ReactNode }): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const first = element.current?.querySelector<HTMLElement>(FIRST_FIELD);
    // A modal's focus trap looks for this attribute.
    first?.setAttribute('data-autofocus', '');
    first?.focus();
  }, []);
  return (
    <form ref={element} className={classes.fields} noValidate onSubmit={form.onSubmit}>
      {children}
    </form>
  );
}

/** Related fields side by side. `widths` are shares of the row, equal by default. */
export function FieldRow({ widths, children }: { widths?: number[]; children: ReactNode }): ReactNode {
  const gridTemplateColumns = widths?.map((share) => `minmax(0, ${share}fr)`).join(' ');
  return (
    <div className={classes.row} style={{ gridTemplateColumns }}>
      {children}
    </div>
  );
}

export function FieldGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={classes.group}>
      <legend>{title}</legend>
      <div className={classes.fields}>{children}</div>
    </fieldset>
  );
}

interface FormButtonsProps {
  form: FormControl;
  label: string;
  cancelLabel?: string;
  disabled?: boolean;
  onCancel: () => void;
}

export function FormButtons({
  form,
  label,
  cancelLabel = 'Cancelar',
  disabled,
  onCancel,
}: FormButtonsProps): ReactNode {
  return (
    <div className={classes.buttons}>
      <Button variant="default" onClick={onCancel}>
        {cancelLabel}
      </Button>
      <Button type="submit" loading={form.saving} disabled={disabled}>
        {label}
      </Button>
    </div>
  );
}
