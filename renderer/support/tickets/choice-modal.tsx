import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import type { PickerProps } from '@renderer/ui/inputs/picker';
import { IconButton } from '@renderer/ui/links';
import { form as formSchema, id } from '@shared/api/core/fields';
import type { Writer } from '@shared/client/writing/types';
import type { Icon } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';

interface ChoiceProps {
  title: string;
  submitLabel: string;
  /** Said when nothing is chosen. */
  required: string;
  initial?: number;
  picker: (field: PickerProps) => ReactNode;
  onChoose: (id: number, writer: Writer) => Promise<unknown>;
}

function ChoiceModal(props: ChoiceProps & { onClose: () => void }): ReactNode {
  const { title, submitLabel, required, initial, picker, onChoose, onClose } = props;
  const form = useForm({
    schema: formSchema({ choice: id(required) }),
    initial: { choice: initial },
    submit: ({ choice }, writer) => onChoose(choice, writer),
    onSaved: onClose,
  });
  return (
    <FormModal form={form} title={title} submitLabel={submitLabel} width={400} onClose={onClose}>
      {picker(form.field('choice'))}
    </FormModal>
  );
}

/** A button that opens a dialog with a single picker. */
export function ChoiceButton({ icon, ...choice }: ChoiceProps & { icon: Icon }): ReactNode {
  const [opened, setOpened] = useState(false);
  return (
    <>
      <IconButton label={choice.title} icon={icon} size="sm" onClick={() => setOpened(true)} />
      {opened && <ChoiceModal {...choice} onClose={() => setOpened(false)} />}
    </>
  );
}
