import { billingScreens } from '@renderer/billing/screens';
import { clientScreens } from '@renderer/catalog/clients/screens';
import { mailScreens } from '@renderer/platform/mail/screens';
import { useAllowed, type Guard } from '@renderer/stores/access';
import { workPolicyScreens } from '@renderer/work/policies/screens';
import { projectScreens } from '@renderer/work/projects/screens';
import { OWN_COMPANY_ID } from '@shared/api/people/companies';
import type { Checklist } from '@shared/api/people/installation';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { companyScreens } from '../companies/screens';
import { userScreens } from '../users/screens';
import classes from './checklist.module.css';

interface Step extends Guard {
  name: keyof Checklist;
  title: string;
  why: string;
  path: string;
}

const STEPS: Step[] = [
  {
    ...companyScreens.edit,
    path: companyScreens.edit.to({ id: OWN_COMPANY_ID }),
    name: 'company',
    title: 'Dê o nome à empresa',
    why: 'Ele assina os e-mails e os PDFs.',
  },
  {
    ...workPolicyScreens.list,
    name: 'calendar',
    title: 'Ajuste a jornada ou os feriados',
    why: 'O padrão é de 8 horas por dia, só com os feriados nacionais.',
  },
  {
    ...userScreens.create,
    name: 'users',
    title: 'Cadastre a equipe',
    why: 'Cada pessoa entra com a sua senha e o seu perfil.',
  },
  {
    ...clientScreens.create,
    name: 'clients',
    title: 'Cadastre um cliente',
    why: 'Contratos, projetos e tickets são de um cliente.',
  },
  {
    ...projectScreens.create,
    name: 'projects',
    title: 'Crie um projeto para o cliente',
    why: 'É nele que as horas são lançadas.',
  },
  {
    ...mailScreens.settings,
    name: 'mail',
    title: 'Configure o envio de e-mails',
    why: 'Para avisos de tickets, faturas e recuperação de senha.',
  },
  {
    ...billingScreens.settings,
    name: 'billing',
    title: 'Configure o faturamento',
    why: 'Para transformar as horas do mês em faturas.',
  },
];

/** The steps that the user may take. */
export const useSteps = (): Step[] => useAllowed(STEPS);

export const progressOf = (steps: Step[], done: Checklist): string =>
  `${steps.filter(({ name }) => done[name]).length} de ${steps.length} passos feitos`;

export function Steps({ done }: { done: Checklist }): ReactNode {
  return (
    <ol className={classes.steps}>
      {useSteps().map(({ name, title, why, path }) => (
        <li key={name} data-done={done[name] || undefined}>
          <span role="img" aria-label={done[name] ? 'Feito' : 'A fazer'}>
            {done[name] ? <IconCircleCheckFilled size={18} /> : <IconCircleDashed size={18} />}
          </span>
          <Link to={path}>{title}</Link>
          <small>{why}</small>
        </li>
      ))}
    </ol>
  );
}
