import escapeHtml from 'escape-html';
import { directionOf, site, translate } from 'makhbar/model';
import type { MailRecord } from '../../../model/generated/entities/mail.ts';

/** The mail as plain text, and as HTML that carries its direction. */
export function compose(
  { body, secret, path, language }: MailRecord,
  publicUrl: string,
): { text: string; html: string } {
  const link = path && publicUrl + path;
  const signature = [site.name, site.motto ?? []]
    .flat()
    .map((line) => translate(line, language))
    .join(' · ');
  const paragraphs = [
    `<p dir="auto">${escapeHtml(body).replaceAll('\n', '<br>')}</p>`,
    secret && `<p>${secret.startsWith(publicUrl) ? anchor(secret) : code(secret)}</p>`,
    link && `<p>${anchor(link)}</p>`,
    `<hr><p style="color:#555;font-size:13px">${escapeHtml(signature)}</p>`,
  ];
  const direction = directionOf(language);
  return {
    text: [body, secret, link, `-- \n${signature}`].filter(Boolean).join('\n\n'),
    html: `<div lang="${language}" dir="${direction}" style="font-family:sans-serif;line-height:1.6">${paragraphs.filter(Boolean).join('')}</div>`,
  };
}

function anchor(url: string): string {
  return `<a dir="ltr" href="${escapeHtml(url)}">${escapeHtml(url)}</a>`;
}

function code(digits: string): string {
  return `<strong dir="ltr" style="font-size:24px;letter-spacing:4px">${escapeHtml(digits)}</strong>`;
}
