import { formatMoment } from '@renderer/stores/clock';
import { ActiveBadge, Badge } from '@renderer/ui/badges';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section } from '@renderer/ui/record/section';
import { useRecord } from '@renderer/ui/record/use-record';
import { companies, OWN_COMPANY_ID } from '@shared/api/people/companies';
import { formatAddress } from '@shared/domain/address';
import { formatCnpj } from '@shared/domain/cnpj';
import type { ReactNode } from 'react';
import { BrandPreview } from './preview';
import { companyScreens } from './screens';

const swatch = (color: string | null): ReactNode => color && <Badge color={color}>{color}</Badge>;

export default function CompanyShow(): ReactNode {
  const record = useRecord(companies, companyScreens, { removedMessage: 'Empresa Removida' });
  const company = record.data;
  if (!company) return <PendingRecord record={record} />;
  const isOwn = company.id === OWN_COMPANY_ID;
  return (
    <RecordPage
      record={isOwn ? { ...record, remove: null } : record}
      title={company.name}
      subtitle={
        <>
          <ActiveBadge active={company.active} />
          {isOwn && <Badge>Empresa principal</Badge>}
        </>
      }
      facts={
        <>
          <Fact label="Título">{company.title}</Fact>
          <Fact label="CNPJ">{company.cnpj && formatCnpj(company.cnpj)}</Fact>
          <Fact label="Endereço">{company.address && formatAddress(company.address)}</Fact>
          <Fact label="Cor Primária">{swatch(company.primary_color)}</Fact>
          <Fact label="Cor Secundária">{swatch(company.secondary_color)}</Fact>
          <Fact label="Cor Terciária">{swatch(company.tertiary_color)}</Fact>
          <Fact label="Criado em">{formatMoment(company.created_at)}</Fact>
        </>
      }
    >
      <Section title="Marca">
        <BrandPreview branding={company} />
      </Section>
    </RecordPage>
  );
}
