import { html, raw } from 'hono/html';
import { LANGUAGE_NAMES, type Language, directionOf, site, translate } from 'makhbar/model';
import { logo } from '../../../model/generated/site.ts';
import { type Html, stylesheetPath } from '../portal/public.ts';
import type { WrittenPage } from './guides.ts';
import { sectionsOf, titleOf, toHtml } from './markdown.ts';
import { STYLES } from './styles.ts';
import { texts } from './texts.ts';

/** The whole document: a page, or word that there is none, beside the list of all pages. */
export function frame(language: Language, pages: WrittenPage[], page?: WrittenPage): Html {
  const [name, help] = [translate(site.name, language), translate(texts.help, language)];
  const title = page ? titleOf(page.markdown) : translate(texts.missing, language);
  const translations = site.languages
    .filter((other) => page && other !== language)
    .map(
      (other) =>
        html`<a href="../${other}/${page?.name}" lang="${other}">${LANGUAGE_NAMES[other]}</a>`,
    );
  return html`<!doctype html>
    <html lang="${language}" dir="${directionOf(language)}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${title} · ${help} · ${name}</title>
        <link rel="stylesheet" href="${stylesheetPath()}" />
        <link rel="icon" href="${logo ?? 'data:,'}" />
        ${raw(`<style>${STYLES}</style>`)}
      </head>
      <body>
        <header class="top">
          <div class="wide bar">
            <a class="brand" href="/"><strong>${name}</strong> <span>${help}</span></a>
            <div class="tools">
              <a href="#guides">${translate(texts.guides, language)}</a> ${translations}
            </div>
          </div>
        </header>
        <div class="wide guide">
          <main>${page ? article(page) : html`<h1>${title}</h1>`}</main>
          <nav id="guides" tabindex="-1" aria-label="${translate(texts.guides, language)}">
            <ul>
              ${pages.map((one) => entry(one, one === page))}
            </ul>
          </nav>
        </div>
      </body>
    </html>`;
}

function article({ language, markdown }: WrittenPage): Html {
  return html`<article lang="${language}" dir="${directionOf(language)}">
    ${raw(toHtml(markdown))}
  </article>`;
}

function entry({ name, language, markdown }: WrittenPage, isCurrent: boolean): Html {
  const sections = (isCurrent ? sectionsOf(markdown) : []).map(
    ({ id, title }) => html`<a class="section" href="#${id}">${title}</a>`,
  );
  return html`<li lang="${language}">
    <a href="${name}" aria-current="${isCurrent ? 'page' : 'false'}"
      >${titleOf(markdown) ?? name}</a
    >
    ${sections}
  </li>`;
}
