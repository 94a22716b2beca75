import { html } from 'hono/html';
import { type Context, type Sql, and } from 'makhbar/api';
import { type Field, formatNumber } from 'makhbar/model';
import { type Choice, choicesOf, facetFields, hasValue } from '../facets.ts';
import { isHighlighted } from '../highlights.ts';
import {
  type PublicEntity,
  countPublic,
  findPublic,
  listPath,
  portalPath,
  publicEntities,
  readPublic,
} from '../read.ts';
import { relatedLists } from '../related.ts';
import { holdsWords } from '../search.ts';
import { texts } from '../texts.ts';
import { type Html, type Page, type Parameters, absolute, say, withParameters } from './html.ts';
import { recordList, searchForm, trail } from './parts.ts';

const PER_PAGE = 20;
const FIRST_CHOICES = 6;

/** A parameter that narrows the list. */
interface Narrowing {
  name: string;
  where: Sql;
  label?: string;
}

/** The list's address, with some parameters changed. It goes back to the first page. */
type AddressWith = (changes: Parameters) => string;

export async function listPage(
  ctx: Context,
  entity: PublicEntity,
  asked: Parameters,
): Promise<Page | undefined> {
  const narrowings = await narrowingsOf(ctx, entity, asked);
  if (!narrowings) return undefined;
  const where = and(narrowings.map((one) => one.where));
  const total = await countPublic(ctx, entity, where);
  const [page, last] = [Number(asked.page ?? 1), Math.max(1, Math.ceil(total / PER_PAGE))];
  if (!Number.isInteger(page) || page < 1 || page > last) return undefined;
  const records = await readPublic(ctx, entity, {
    where,
    order: asked.highlighted ? 'highlighted' : 'listed',
    limit: PER_PAGE,
    offset: (page - 1) * PER_PAGE,
  });

  const path = listPath(entity, ctx.language);
  const kept = Object.fromEntries(narrowings.map(({ name }) => [name, asked[name]]));
  const addressWith: AddressWith = (changes) => withParameters(path, { ...kept, ...changes });
  const facets: Html[] = [];
  for (const field of facetFields(entity)) {
    const choices = await choicesOf(ctx, entity, field, where);
    const narrowing = narrowings.find(({ name }) => name === field.name);
    const chosen = choices.find(({ value }) => value === asked[field.name]);
    if (narrowing) narrowing.label = say(ctx, chosen?.label ?? field.label);
    else if (choices.length > 1) facets.push(facet(ctx, field, choices, addressWith));
  }
  const chips = narrowings.map(({ name, label }) => {
    const address = addressWith({ [name]: undefined });
    return html`<a class="chip" href="${address}" title="${say(ctx, texts.remove)}"
      ><bdi>${label}</bdi> ×</a
    >`;
  });
  const title = say(ctx, entity.publication.plural);
  return {
    title,
    section: entity.name,
    parameters: { ...kept, page: page > 1 ? String(page) : undefined },
    unlisted: narrowings.length > 0,
    data: {
      '@type': 'ItemList',
      name: title,
      numberOfItems: total,
      itemListElement: records.map(({ id }, at) => ({
        '@type': 'ListItem',
        position: (page - 1) * PER_PAGE + at + 1,
        url: absolute(ctx, portalPath(entity, id, ctx.language)),
      })),
    },
    body: html`<div class="band">
        <div class="wide">
          ${trail(ctx)}
          <h1>${title}</h1>
          ${searchForm(ctx, path, asked.q, { ...kept, q: undefined })}
        </div>
      </div>
      <div class="wide columns">
        <section class="panel">
          <header>
            <h2>${say(ctx, texts.found, { count: total })}</h2>
            <div class="chips">${chips}</div>
            ${facets.length > 0 && html`<a class="narrow" href="#refine">${say(ctx, texts.refine)}</a>`}
          </header>
          ${total === 0 ? html`<p>${say(ctx, texts.nothing)}</p>` : recordList(ctx, entity, records)}
          ${last > 1 && pager(ctx, page, last, addressWith)}
        </section>
        ${
          facets.length > 0 &&
          html`<aside class="panel facets" id="refine">
            <h2>${say(ctx, texts.refine)}</h2>
            ${facets}
          </aside>`
        }
      </div>`,
  };
}

/** Nothing, when the list is asked for under a record that is not public. */
async function narrowingsOf(
  ctx: Context,
  entity: PublicEntity,
  asked: Parameters,
): Promise<Narrowing[] | undefined> {
  const narrowings = facetFields(entity).flatMap((field): Narrowing[] => {
    const value = asked[field.name];
    return value ? [{ name: field.name, where: hasValue(ctx, entity, field, value) }] : [];
  });
  const { highlight } = entity.publication;
  if (asked.q)
    narrowings.push({ name: 'q', where: await holdsWords(ctx, entity, asked.q), label: asked.q });
  if (asked.highlighted && highlight)
    narrowings.push({
      name: 'highlighted',
      where: isHighlighted(entity),
      label: say(ctx, highlight.label),
    });
  if (!asked.under) return narrowings;
  const [path, id] = asked.under.split('.');
  const owner = publicEntities(ctx).find(({ publication }) => publication.path === path);
  const record = owner && (await findPublic(ctx, owner, id));
  const list = record && relatedLists(ctx, owner, record.id).find((one) => one.entity === entity);
  return (
    list && [{ name: 'under', where: list.where, label: say(ctx, record.display) }, ...narrowings]
  );
}

function facet(ctx: Context, field: Field, choices: Choice[], addressWith: AddressWith): Html {
  const links = choices.map(
    ({ value, label, count }) =>
      html`<a href="${addressWith({ [field.name]: value })}" rel="nofollow">
        <bdi>${say(ctx, label)}</bdi> <span>${formatNumber(count, ctx.language)}</span>
      </a>`,
  );
  const others = links.slice(FIRST_CHOICES);
  return html`<h3>${say(ctx, field.label)}</h3>
    ${links.slice(0, FIRST_CHOICES)}
    ${
      others.length > 0 &&
      html`<details>
        <summary>${say(ctx, texts.more)}</summary>
        ${others}
      </details>`
    }`;
}

function pager(ctx: Context, page: number, last: number, addressWith: AddressWith): Html {
  const link = (to: number, rel: string, text: string): Html =>
    to < 1 || to > last
      ? html`<span></span>`
      : html`<a
          class="button"
          rel="${rel}"
          href="${addressWith({ page: to > 1 ? String(to) : undefined })}"
          >${text}</a
        >`;
  return html`<nav class="pager" aria-label="${say(ctx, texts.pages)}">
    ${link(page - 1, 'prev', say(ctx, texts.previous))}
    <span>${say(ctx, texts.pageOf, { page, last })}</span>
    ${link(page + 1, 'next', say(ctx, texts.next))}
  </nav>`;
}
