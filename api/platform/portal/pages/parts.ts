import { html } from 'hono/html';
import type { Context } from 'makhbar/api';
import { type FileValue, formatNumber } from 'makhbar/model';
import { filePath } from '../files.ts';
import { type PublicEntity, type PublicRecord, homePath, portalPath } from '../read.ts';
import { texts } from '../texts.ts';
import { type Html, type Parameters, say } from './html.ts';
import { type Subject, asMarkup, needsLabel, shownFields } from './values.ts';

const TINTS = 5;

/** Cards where records have a picture, and otherwise lines. */
export function recordList(ctx: Context, entity: PublicEntity, records: PublicRecord[]): Html {
  const items = records.map((record) => {
    const subject = { ctx, entity, record };
    const address = portalPath(entity, record.id, ctx.language);
    return html`<li>
      ${picture(subject)}
      <div>
        <h3>
          <a href="${address}"><bdi>${say(ctx, record.display)}</bdi></a> ${badge(subject)}
        </h3>
        ${subtitle(subject)}
      </div>
    </li>`;
  });
  return html`<ul class="${entity.publication.picture ? 'cards' : 'rows'}">
    ${items}
  </ul>`;
}

/** A titled part of a longer list. */
export function section(
  ctx: Context,
  { id, title, total, address }: { id: string; title: string; total?: number; address?: string },
  content: Html,
): Html {
  const count =
    total !== undefined && html`<span class="count">${formatNumber(total, ctx.language)}</span>`;
  return html`<section class="panel" id="${id}">
    <header>
      <h2>${title} ${count}</h2>
      ${address && html`<a href="${address}" aria-describedby="${id}">${say(ctx, texts.seeAll)}</a>`}
    </header>
    ${content}
  </section>`;
}

/** The record's picture, or else its initials. */
export function picture(subject: Subject): Html | undefined {
  const { ctx, entity, record } = subject;
  const name = entity.publication.picture;
  if (!name) return undefined;
  const file = record[name] as FileValue | null;
  // A face may be cropped to fill its frame. A logo must stay whole.
  const classes = entity.publication.schemaOrg?.type === 'Person' ? 'picture face' : 'picture';
  if (file)
    return html`<img
      class="${classes}"
      alt=""
      src="${filePath(ctx, entity, record.id, file.id)}"
    />`;
  return html`<span class="picture tint${record.id % TINTS}" aria-hidden="true"
    >${initialsOf(subject)}</span
  >`;
}

export function badge({ ctx, entity, record }: Subject): Html | undefined {
  const words = record.highlighted && entity.publication.highlight?.badge;
  return words ? html`<span class="badge">${say(ctx, words)}</span>` : undefined;
}

export function subtitle(subject: Subject): Html {
  const { ctx, entity } = subject;
  const parts = shownFields(subject, entity.publication.subtitle).map((shown) => {
    const label =
      needsLabel(shown) && say(ctx, texts.labelled, { label: shown.field.label, value: '' });
    return html`<span>${label}${asMarkup(subject, shown)}</span> `;
  });
  return html`<div class="subtitle">${parts}</div>`;
}

export function searchForm(ctx: Context, action: string, words = '', kept: Parameters = {}): Html {
  const hidden = Object.entries(kept).map(
    ([name, value]) => value && html`<input type="hidden" name="${name}" value="${value}" />`,
  );
  const [label, hint] = [say(ctx, texts.search), say(ctx, texts.searchHint)];
  return html`<form class="search" role="search" action="${action}">
    <input
      type="search"
      name="q"
      value="${words}"
      maxlength="200"
      aria-label="${label}"
      placeholder="${hint}"
    />
    ${hidden}
    <button>${label}</button>
  </form>`;
}

export function trail(ctx: Context, ...steps: [text: string, address: string][]): Html {
  const links = [[say(ctx, texts.home), homePath(ctx.language)], ...steps].map(
    ([text, address]) => html`<a href="${address}"><bdi>${text}</bdi></a>`,
  );
  return html`<nav class="trail" aria-label="${say(ctx, texts.trail)}">${links}</nav>`;
}

/** An acronym under the name stands for it. Arabic letters would join, so it takes one alone. */
function initialsOf(subject: Subject): string {
  const { ctx, entity, record } = subject;
  const [acronym] = shownFields(subject, entity.publication.subtitle.slice(0, 1));
  if (acronym?.field.kind === 'text' && /^\p{Lu}{2,4}$/u.test(String(acronym.value)))
    return String(acronym.value);
  const name = say(ctx, record.display);
  const capitals = name.match(/(?<!\S)\p{Lu}/gu) ?? [];
  if (capitals.length > 1) return `${capitals[0]}${capitals.at(-1)}`;
  return /\p{L}/u.exec(name.replace(/^ال/, ''))?.[0].toUpperCase() ?? '';
}
