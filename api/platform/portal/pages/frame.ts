import { html, raw } from 'hono/html';
import type { Context } from 'makhbar/api';
import { LANGUAGE_NAMES, type Language, directionOf, site } from 'makhbar/model';
import { logo } from '../../../../model/generated/site.ts';
import { homePath, listPath, portalLanguages, publicEntities } from '../read.ts';
import { texts } from '../texts.ts';
import { stylesheetPath } from './assets.ts';
import { type Html, type Page, absolute, say, withParameters, signInPath } from './html.ts';

/** The whole document. `path` is what follows the language in the page's address. */
export function frame(ctx: Context, page: Page, path: string, { hasMenu = true } = {}): Html {
  const { language } = ctx;
  const name = say(ctx, site.name);
  const addressIn = (other: Language): string =>
    withParameters(homePath(other) + path, page.parameters);
  const offered = portalLanguages(ctx);
  const isUnlisted = page.unlisted || !offered.includes(language);
  const languages = offered
    .filter((other) => other !== language)
    .map(
      (other) =>
        html`<a href="${addressIn(other)}" lang="${other}" hreflang="${other}"
          >${LANGUAGE_NAMES[other]}</a
        >`,
    );
  return html`<!doctype html>
    <html lang="${language}" dir="${directionOf(language)}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${page.title} · ${name}</title>
        <link rel="stylesheet" href="${stylesheetPath()}" />
        <link rel="icon" href="${logo ?? 'data:,'}" />
        ${isUnlisted ? html`<meta name="robots" content="noindex" />` : metadata(ctx, page, addressIn)}
      </head>
      <body>
        <a class="skip" href="#content">${say(ctx, texts.skip)}</a>
        <header class="top">
          <div class="wide bar">
            <a class="brand" href="${homePath(language)}">
              ${logo && html`<img src="${logo}" alt="" />`} <strong>${name}</strong>
              <span>${say(ctx, texts.portal)}</span>
            </a>
            <div class="tools">
              ${languages} <a class="button" href="${signInPath(ctx)}">${say(ctx, texts.signIn)}</a>
            </div>
          </div>
          ${hasMenu && menu(ctx, page)}
        </header>
        <main id="content">${page.body}</main>
        <footer>
          <div class="wide bar">
            <p><strong>${name}</strong> ${site.letterhead && say(ctx, site.letterhead)}</p>
          </div>
        </footer>
      </body>
    </html>`;
}

function menu(ctx: Context, { section }: Page): Html {
  const entries = publicEntities(ctx).map((entity) => {
    const current = entity.name === section && raw('aria-current="true"');
    const label = say(ctx, entity.publication.plural);
    return html`<a href="${listPath(entity, ctx.language)}" ${current}>${label}</a>`;
  });
  return html`<nav class="wide menu" aria-label="${say(ctx, texts.sections)}">${entries}</nav>`;
}

function metadata(ctx: Context, page: Page, addressIn: (language: Language) => string): Html {
  const urlIn = (language: Language): string => absolute(ctx, addressIn(language));
  // No "<" is left, so no value can end the script element.
  const data = JSON.stringify({ '@context': 'https://schema.org', ...page.data }).replaceAll(
    '<',
    '\\u003c',
  );
  return html`<link rel="canonical" href="${urlIn(ctx.language)}" />
    ${portalLanguages(ctx).map((one) => html`<link rel="alternate" hreflang="${one}" href="${urlIn(one)}" />`)}
    <link rel="alternate" hreflang="x-default" href="${urlIn(site.languages[0])}" />
    <meta property="og:title" content="${page.title}" />
    ${page.description && html`<meta name="description" content="${page.description}" />`}
    ${page.data && raw(`<script type="application/ld+json">${data}</script>`)}`;
}
