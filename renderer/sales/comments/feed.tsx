import { Button } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useLooseQuery } from '@renderer/stores/queries';
import { Ago } from '@renderer/ui/ago';
import { useLeaveGuard } from '@renderer/ui/form/form-page';
import { useForm } from '@renderer/ui/form/use-form';
import { LongTextField } from '@renderer/ui/inputs/text';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { commentForm, type commentFields } from '@shared/api/sales/comments';
import type { Endpoint } from '@shared/api/core/endpoint';
import { LIMITS } from '@shared/api/core/limits';
import type { Page } from '@shared/api/core/lists';
import type { ReactNode } from 'react';
import type * as v from 'valibot';
import classes from './feed.module.css';

type Comment = v.InferOutput<v.ObjectSchema<typeof commentFields, undefined>>;

interface CommentFeedProps {
  api: { list: Endpoint; create: Endpoint };
  /** The path's parameters, such as `{ opportunityId }`. */
  params: Record<string, number>;
  /** What the specification's body holds besides the text: `{ opportunity_id, type_id }`. */
  owner?: Record<string, number>;
}

function Composer({ api, params, owner }: CommentFeedProps): ReactNode {
  const form = useForm({
    schema: commentForm,
    initial: { text: '' },
    repeats: true,
    submit: (valid, { save }) => save(api, { ...valid, ...owner } as never, { params }),
  });
  useLeaveGuard(form);
  return (
    <form className={classes.composer} noValidate onSubmit={form.onSubmit}>
      <LongTextField
        aria-label="Comentário"
        placeholder="Escreva um comentário"
        minRows={2}
        readOnly={form.saving}
        {...form.field('text')}
      />
      <Button type="submit" loading={form.saving}>
        Enviar
      </Button>
    </form>
  );
}

/** The comments on an opportunity or an order, newest first. It holds its screen's one leave guard. */
export function CommentFeed(props: CommentFeedProps): ReactNode {
  const { api, params } = props;
  const query = useLooseQuery<Page<Comment>>(api.list, { params, query: { perPage: LIMITS.perPage } });
  const comments = query.data?.data.toSorted((a, b) => b.id - a.id);
  const mayWrite = useCan(api.create);
  return (
    <Section title="Interações" count={comments?.length}>
      {mayWrite && <Composer {...props} />}
      {!comments && <Pending query={query} lines={2} />}
      {comments?.length === 0 && !mayWrite && <SectionNote>Nenhuma interação</SectionNote>}
      {comments?.map(({ id, user, text, created_at }) => (
        <article key={id} className={classes.comment}>
          <strong>{user?.name ?? 'Anônimo'}</strong>
          <Ago moment={created_at} />
          <p>{text}</p>
        </article>
      ))}
    </Section>
  );
}
