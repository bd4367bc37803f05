import { Notice, NoticeAction } from '@renderer/ui/states';
import { IconChecklist } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { checklistScreens } from './screens';
import { useReminder } from './use-reminder';

export default function ChecklistNotice(): ReactNode {
  const reminder = useReminder();
  const navigate = useNavigate();
  const { title, path } = checklistScreens.checklist;
  if (!reminder) return null;
  const actions = (
    <>
      <NoticeAction onClick={() => void navigate(path)}>Ver o que falta</NoticeAction>
      <NoticeAction onClick={reminder.hide}>Ocultar</NoticeAction>
    </>
  );
  return (
    <Notice icon={IconChecklist} action={actions}>
      {title}: {reminder.progress}.
    </Notice>
  );
}
