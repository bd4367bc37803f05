import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { closingScreens } from './screens';
import { UserClosing } from './user-closing';

export default function ClosingShow(): ReactNode {
  const { userId = '', month = '' } = useParams();
  const navigate = useNavigate();
  return (
    <UserClosing
      named
      userId={Number(userId)}
      month={month}
      onMonth={(next) => void navigate(closingScreens.show.to({ userId, month: next }), { replace: true })}
    />
  );
}
