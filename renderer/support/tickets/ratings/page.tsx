// Opening this page stores nothing: mail scanners follow every link of a message, and some run its scripts.
import { Button, Stack } from '@mantine/core';
import { useQuery } from '@renderer/stores/queries';
import { useForm } from '@renderer/ui/form/use-form';
import { PublicPage } from '@renderer/ui/public-page';
import { Pending } from '@renderer/ui/states';
import {
  ratingForm,
  SCORE_NAMES,
  SCORES,
  ticketRatings,
  type Rating,
} from '@shared/api/support/ticket-ratings';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { RatingFields } from './fields';

export default function RatingPage(): ReactNode {
  const [search] = useSearchParams();
  const token = search.get('token') ?? '';
  const query = useQuery(ticketRatings.invitation, { query: { token } });
  const ticket = query.data;
  const [sent, setSent] = useState<Rating>();
  const initial: Partial<Rating> = {
    score: SCORES.find((score) => String(score) === search.get('score')) ?? ticket?.rating?.score,
    comment: ticket?.rating?.comment,
  };
  const form = useForm({
    schema: ratingForm,
    initial,
    submit: (rating, { write }) => write(ticketRatings.rateByLink, { body: { ...rating, token } }),
    onSaved: setSent,
  });
  if (sent)
    return (
      <PublicPage
        title="Agradecemos a sua avaliação"
        lead={`Registramos “${SCORE_NAMES[sent.score]}”. Você já pode fechar esta página.`}
      />
    );
  return (
    <PublicPage title="Como foi o atendimento?" lead={ticket && `#${ticket.id} ${ticket.title}`}>
      {ticket ? (
        // No field takes the focus: a phone's keyboard would cover the button.
        <form noValidate onSubmit={form.onSubmit}>
          <Stack>
            <RatingFields form={form} />
            <Button type="submit" size="md" loading={form.saving}>
              Confirmar avaliação
            </Button>
          </Stack>
        </form>
      ) : (
        <Pending query={query} lines={2} />
      )}
    </PublicPage>
  );
}
