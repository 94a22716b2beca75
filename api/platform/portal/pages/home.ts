import { html } from 'hono/html';
import type { Context } from 'makhbar/api';
import { formatNumber, site } from 'makhbar/model';
import { readHighlights } from '../highlights.ts';
import { countPublic, homePath, listPath, publicEntities, readPublic } from '../read.ts';
import { holdsWords } from '../search.ts';
import { texts } from '../texts.ts';
import { type Html, type Page, absolute, say, withParameters } from './html.ts';
import { recordList, searchForm, section, trail } from './parts.ts';

const NEWEST = 5;
const HITS = 6;

export async function homePage(ctx: Context): Promise<Page> {
  const { language } = ctx;
  const figures: Html[] = [];
  const newest: Html[] = [];
  for (const entity of publicEntities(ctx)) {
    const { plural, sort, highlight } = entity.publication;
    const [title, address] = [say(ctx, plural), listPath(entity, language)];
    const total = await countPublic(ctx, entity);
    figures.push(
      html`<a href="${address}"><strong>${formatNumber(total, language)}</strong> ${title}</a>`,
    );
    // A list in descending order starts with what is new.
    if (total === 0 || sort.order !== 'DESC' || highlight) continue;
    const records = await readPublic(ctx, entity, { order: 'listed', limit: NEWEST });
    newest.push(
      section(ctx, { id: entity.name, title, address }, recordList(ctx, entity, records)),
    );
  }
  const highlights = (await readHighlights(ctx)).map(({ entity, label, total, path, records }) => {
    const heading = { id: entity.name, title: say(ctx, label), total, address: path };
    return section(ctx, heading, recordList(ctx, entity, records));
  });
  const description = site.motto && say(ctx, site.motto);
  const url = absolute(ctx, homePath(language));
  return {
    title: say(ctx, texts.portal),
    description,
    data: {
      '@type': 'WebSite',
      name: say(ctx, site.name),
      url,
      inLanguage: language,
      potentialAction: {
        '@type': 'SearchAction',
        target: `${url}/search?q={q}`,
        'query-input': 'required name=q',
      },
    },
    body: html`<div class="hero">
        <div class="wide">
          <h1>${say(ctx, texts.explore, { name: site.name })}</h1>
          <p>${description}</p>
          ${searchForm(ctx, `${homePath(language)}/search`)}
        </div>
      </div>
      <div class="wide">
        <div class="figures">${figures}</div>
        <div class="pairs">${highlights} ${newest}</div>
      </div>`,
  };
}

/** The first hits of each list. */
export async function searchPage(ctx: Context, q = ''): Promise<Page> {
  const sections: Html[] = [];
  for (const entity of q ? publicEntities(ctx) : []) {
    const where = await holdsWords(ctx, entity, q);
    const total = await countPublic(ctx, entity, where);
    if (total === 0) continue;
    const records = await readPublic(ctx, entity, { where, order: 'listed', limit: HITS });
    const address = withParameters(listPath(entity, ctx.language), { q });
    const heading = { id: entity.name, title: say(ctx, entity.publication.plural), total, address };
    sections.push(section(ctx, heading, recordList(ctx, entity, records)));
  }
  const title = q ? say(ctx, texts.searchFor, { words: q }) : say(ctx, texts.search);
  return {
    title,
    parameters: { q },
    unlisted: true,
    body: html`<div class="band">
        <div class="wide">
          ${trail(ctx)}
          <h1>${title}</h1>
          ${searchForm(ctx, `${homePath(ctx.language)}/search`, q)}
        </div>
      </div>
      <div class="wide stack">
        ${sections}
        ${q && sections.length === 0 && html`<p class="panel">${say(ctx, texts.nothing)}</p>`}
      </div>`,
  };
}

/** The same for a record that is not public as for one that does not exist. */
export function missingPage(ctx: Context): Page {
  return {
    title: say(ctx, texts.missing),
    unlisted: true,
    body: html`<div class="band">
      <div class="wide">
        <h1>${say(ctx, texts.missing)}</h1>
        <p>${say(ctx, texts.missingHelp)}</p>
      </div>
    </div>`,
  };
}
