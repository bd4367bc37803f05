import type { RecordSlotProps } from '@renderer/routing/slots';
import { Dialog } from '@renderer/ui/dialog';
import { IconButton } from '@renderer/ui/links';
import { SubList } from '@renderer/ui/record/sub-list';
import { audit } from '@shared/api/platform/audit';
import { IconFileDiff } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { AUDIT_COLUMNS } from './columns';

const TITLE = 'Alterações deste registro';
const COLUMNS = [AUDIT_COLUMNS.when, AUDIT_COLUMNS.action, AUDIT_COLUMNS.changes];

export default function RecordHistory({ resource, id }: RecordSlotProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton label={TITLE} icon={IconFileDiff} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={TITLE} width={820} onClose={() => setOpen(false)}>
          <SubList
            bare
            title={TITLE}
            endpoint={audit.list}
            input={{ query: { subject: resource, record_id: id } }}
            columns={COLUMNS}
            empty="Nenhuma alteração registrada"
          />
        </Dialog>
      )}
    </>
  );
}
