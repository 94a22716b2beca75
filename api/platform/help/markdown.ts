import escapeHtml from 'escape-html';
import { bindPunctuation } from 'makhbar/model';
import { Marked } from 'marked';

/** A heading ends with its id, in a form that a repository's viewer also understands. */
const ANCHOR = /\s*<a id="([\w-]+)"><\/a>$/;

const marked = new Marked({
  walkTokens(token) {
    if (token.type === 'text') token.text = bindPunctuation(token.text);
    if (token.type === 'link') token.href = token.href.replace(/^([\w-]+)\.md\b/, '$1');
  },
  renderer: {
    heading({ depth, text }): string {
      const id = ANCHOR.exec(text)?.[1];
      const focusable = id ? ` id="${id}" tabindex="-1"` : '';
      return `<h${depth}${focusable}>${toInlineHtml(text.replace(ANCHOR, ''))}</h${depth}>\n`;
    },
    html: ({ text }) => escapeHtml(text),
  },
});

export function toHtml(markdown: string): string {
  return marked.parse(markdown, { async: false });
}

export function titleOf(markdown: string): string | undefined {
  return /^# (.+)$/m.exec(markdown)?.[1];
}

/** The sections that have an id. */
export function sectionsOf(markdown: string): { id: string; title: string }[] {
  return marked.lexer(markdown).flatMap((token) => {
    if (token.type !== 'heading') return [];
    const id = ANCHOR.exec(token.text)?.[1];
    return id ? { id, title: token.text.replace(ANCHOR, '') } : [];
  });
}

function toInlineHtml(markdown: string): string {
  return marked.parseInline(markdown, { async: false });
}
