import {
  type Context,
  PDF_TYPE,
  Type,
  accountMay,
  asSystem,
  defineRoute,
  inTransaction,
  loadForWrite,
  renderPdf,
  sql,
  storeFile,
  updateRecord,
} from 'makhbar/api';
import { fill, site, today } from 'makhbar/model';
import { issuedPaperEntity } from '../../generated/entities/index.ts';
import { notify } from '../messages/public.ts';
import { SelectionSchema, documentsOf, editionsOf, kindOf } from './download.ts';
import { type Edition, printedIn } from './issue.ts';
import type { PaperKind } from './kinds.ts';
import { texts } from './texts.ts';

export const copyRoute = defineRoute({
  method: 'POST',
  url: '/papers/copy',
  operationId: 'copyPapers',
  heavy: true,
  summary: 'Mail each record’s official paper to its establishment, once',
  tag: 'issued-papers',
  access: { privilege: 'issued-papers.copy' },
  body: SelectionSchema,
  response: Type.Object({
    copied: Type.Integer(),
    already: Type.Integer({ description: 'Copied earlier.' }),
    unreached: Type.Integer({ description: 'No account of an establishment may read it.' }),
  }),
  async handler({ ctx, body: { ids, ...asked } }) {
    const kind = kindOf(ctx, asked);
    const counts = { copied: 0, already: 0, unreached: 0 };
    const editions = await editionsOf(ctx, kind, ids);
    for (const [at, id] of [...new Set(ids)].entries())
      counts[await inTransaction(ctx, (inner) => copy(inner, kind, id, editions[at] as Edition))]++;
    return counts;
  },
});

async function copy(
  ctx: Context,
  { entity, title }: PaperKind,
  id: number,
  edition: Edition,
): Promise<'copied' | 'already' | 'unreached'> {
  const { issued, paper } = edition;
  if (!issued) return 'unreached';
  const { record } = await loadForWrite(ctx, issuedPaperEntity, issued.id, 'copy');
  if (record.copied_on) return 'already';
  const accounts = await ctx.db.rows<{ id: number }>(sql`
    with recursive above(id) as (
      select ${paper.establishmentId ?? null}::integer union select e.parent_id from establishment e join above using (id))
    select id from "user" where establishment_id in (select id from above) and searcher_id is null`);
  const userIds = [];
  for (const account of accounts)
    if (await accountMay(ctx, account.id, { entity, id })) userIds.push(account.id);
  if (userIds.length === 0) return 'unreached';

  const versions = [];
  for (const language of new Set(site.languages.map((one) => printedIn(edition, one))))
    versions.push(...(await documentsOf(ctx, [edition], language)));
  const name = `${issued.number.replaceAll('/', '-')}.pdf`;
  const file = await storeFile(
    asSystem(ctx),
    { name, content: await renderPdf(versions) },
    PDF_TYPE,
  );
  await notify(ctx, {
    userIds,
    title: fill(texts.copy, { title: fill(title), number: issued.number }),
    path: `/${entity.resource}/${id}/show`,
    attachments: [file],
    mail: true,
  });
  await updateRecord(asSystem(ctx), issuedPaperEntity, issued.id, { copied_on: today() });
  return 'copied';
}
