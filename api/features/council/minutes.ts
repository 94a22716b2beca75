// A session's minutes. Like its board, they hold only the files that their reader may see.
import {
  type Context,
  type PdfBlock,
  BinarySchema,
  IdParams,
  LanguageParameter,
  PDF_TYPE,
  Type,
  asSystem,
  defineRoute,
  findRecords,
  getRecord,
  holds,
  nameOf,
  sql,
} from 'makhbar/api';
import {
  type Label,
  type Language,
  formatLongDate,
  formatMoney,
  formatNumber,
  joinLabels,
  mapLanguages,
  pairLabel,
  sumMoney,
} from 'makhbar/model';
import { councilSessionEntity, searcherEntity } from '../../generated/entities/index.ts';
import { campaignOf, withoutExperts } from '../demands/public.ts';
import { type Paper, type PaperKind, type Say, sendPaper } from '../papers/public.ts';
import { type Board, boardOf } from './board.ts';
import { minutesTexts as texts } from './minutesTexts.ts';

type File = Board['files'][number];
type Recusal = { name: Label; numbers: string };

const UNRANKED = Number.MAX_SAFE_INTEGER;

export const minutesRoute = defineRoute({
  method: 'GET',
  url: '/council-sessions/:id/minutes',
  operationId: 'downloadMinutes',
  heavy: true,
  summary: 'Download a session’s minutes, marked as a draft until it is adopted',
  tag: 'council-sessions',
  access: { privilege: 'council-items.read' },
  params: IdParams,
  query: Type.Object({ language: LanguageParameter }),
  produces: [PDF_TYPE],
  response: BinarySchema,
  handler: (call) => sendPaper(call, minutes, call.params.id, call.query.language),
});

export const minutes: PaperKind = {
  kind: 'minutes',
  entity: councilSessionEntity,
  title: texts.minutes,
  template: mapLanguages(() => '{content}'),
  fields: { campaign: texts.campaign, date: texts.date, place: texts.place, chair: texts.chair },
  paperOf: minutesOf,
};

async function minutesOf(ctx: Context, id: number): Promise<Paper> {
  const session = await getRecord(ctx, councilSessionEntity, id);
  const campaign = await campaignOf(ctx, session);
  const attendees = await findRecords(asSystem(ctx), searcherEntity, { id: session.attendees });
  const chair = attendees.find((one) => one.id === session.chair_id)?.display ?? pairLabel('', '');
  const isDraft = session.status === 'open';
  const { files: typed, hidden } = await boardOf(ctx, id, 0);
  // A chair who could try names in a draft would learn from the masks who the experts were.
  const files = isDraft && !holds(ctx, 'demands.follow') ? typed : await maskReasons(ctx, typed);
  const recusals = await recusalsIn(ctx, id, files);
  const adoption = await ctx.db.row<{ id: number | null }>(sql`
    select max(id) as id from audit_entry where entity = ${councilSessionEntity.name} and record_id = ${id} and action = 'adopt'`);
  const date = mapLanguages((language) => formatLongDate(session.held_on, language));
  const given = (verdict: string | null): File[] =>
    files.filter(
      ({ item }) => item.verdict === verdict && (verdict || item.status !== 'withdrawn'),
    );
  const reserve = given('reserve').sort(
    (a, b) => (a.item.reserve_rank ?? UNRANKED) - (b.item.reserve_rank ?? UNRANKED),
  );
  return {
    recordId: id,
    agencyId: campaign.agency_id,
    number: isDraft || hidden > 0 ? undefined : (session.number ?? undefined),
    // A session that is reopened and adopted again has new minutes.
    revision: adoption?.id ?? undefined,
    title: isDraft ? texts.draft : texts.minutes,
    values: { campaign: campaign.display, date, place: session.place ?? '', chair },
    facts: [
      { label: texts.campaign, value: campaign.display },
      { label: texts.date, value: date },
    ],
    cosignatory: [texts.chair, chair],
    content: (say, language) => [
      {
        kind: 'fields',
        items: [
          { label: say(texts.campaign), value: say(campaign.display) },
          { label: say(texts.date), value: say(date) },
          { label: say(texts.place), value: session.place },
          { label: say(texts.chair), value: say(chair) },
          {
            label: say(texts.attendees),
            value: say(joinLabels(attendees.map((one) => one.display))),
          },
        ],
      },
      ...(hidden > 0 ? [paragraph(say(texts.partial, { count: hidden }))] : []),
      ...section(say(texts.recusals), recusalList(recusals, say)),
      ...section(say(texts.accepted), awardTable(given('accept'), say, language)),
      ...section(say(texts.reserve), awardTable(reserve, say, language)),
      ...section(say(texts.refused), plainTable(given('refuse'), say)),
      ...section(say(texts.postponed), plainTable(given(null), say)),
      ...section(say(texts.remarks), session.remarks ? [paragraph(session.remarks)] : []),
    ],
  };
}

async function maskReasons(ctx: Context, files: File[]): Promise<File[]> {
  const masked: File[] = [];
  for (const { item, ...file } of files) {
    const reason = item.reason && (await withoutExperts(ctx, file.id, item.reason));
    masked.push({ ...file, item: { ...item, reason } });
  }
  return masked;
}

/** Those who stood aside, whether by a recusal or because the file names them. */
function recusalsIn(ctx: Context, id: number, files: File[]): Promise<Recusal[]> {
  return ctx.db.rows(sql`
    select (select ${nameOf(ctx, searcherEntity)} from searcher t where t.id = aside.searcher_id) as name,
      string_agg(d.number, ', ' order by d.number) as numbers
    from (select searcher_id, demand_id from council_recusal union select target_id, owner_id from demand__people) aside
      join council_session__attendees a on a.target_id = aside.searcher_id and a.owner_id = ${id}
      join demand d on d.id = aside.demand_id and d.id = any(${files.map((file) => file.id)})
    group by aside.searcher_id order by aside.searcher_id`);
}

function recusalList(rows: Recusal[], say: Say): PdfBlock[] {
  if (rows.length === 0) return [];
  return [
    { kind: 'fields', items: rows.map((row) => ({ label: say(row.name), value: row.numbers })) },
  ];
}

function awardTable(files: File[], say: Say, language: Language): PdfBlock[] {
  if (files.length === 0) return [];
  const money = (amount: string | null): string => (amount ? formatMoney(amount, language) : '');
  const total = sumMoney(files.map(({ item }) => item.amount));
  return [
    {
      kind: 'table',
      columns: [
        { title: '', align: 'end' },
        { title: say(texts.file), width: 3 },
        { title: say(texts.applicant), width: 2 },
        { title: say(texts.score), align: 'end' },
        { title: say(texts.amount), align: 'end' },
      ],
      rows: files.map((file, index) => [
        String(index + 1),
        ...namesOf(file, say),
        file.score == null ? '' : formatNumber(file.score, language),
        money(file.item.amount),
      ]),
      total: ['', say(texts.total), '', '', money(total)],
    },
  ];
}

function plainTable(files: File[], say: Say): PdfBlock[] {
  if (files.length === 0) return [];
  const columns = [texts.file, texts.applicant, texts.reason].map((text) => ({
    title: say(text),
    width: 1,
  }));
  const rows = files.map((file) => [...namesOf(file, say), file.item.reason ?? '']);
  return [{ kind: 'table', columns, rows }];
}

function namesOf(
  { number, display, programme, applicant, establishment }: File,
  say: Say,
): string[] {
  return [
    [number, say(display), programme && say(programme)],
    [say(applicant), establishment && say(establishment)],
  ].map((lines) => lines.filter(Boolean).join('\n'));
}

function section(text: string, blocks: PdfBlock[]): PdfBlock[] {
  return blocks.length > 0 ? [{ kind: 'heading', text }, ...blocks] : [];
}

function paragraph(text: string): PdfBlock {
  return { kind: 'paragraph', text };
}
