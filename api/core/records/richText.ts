import sanitizeHtml from 'sanitize-html';

const OWN_IMAGE = /^\/api\/v1\/files\/([\da-f-]{36})$/;

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags:
    'p br h1 h2 h3 h4 h5 h6 strong em b i u s sub sup ul ol li blockquote pre code hr a img'.split(
      ' ',
    ),
  allowedAttributes: {
    '*': ['dir', 'style'],
    a: ['href', 'rel', 'target'],
    img: ['src', 'alt', 'width', 'height'],
  },
  allowedStyles: { '*': { 'text-align': [/^(left|right|center|justify)$/] } },
  allowedSchemes: ['http', 'https', 'mailto'],
  transformTags: {
    a: sanitizeHtml.simpleTransform('a', { rel: 'noopener noreferrer', target: '_blank' }),
  },
  exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !OWN_IMAGE.test(attribs.src ?? ''),
};

/** Keeps formatting, links and our own images. Markup with nothing in it is emptiness. */
export function sanitiseRichText(html: string): string {
  const clean = sanitizeHtml(html, OPTIONS);
  return /^(<\/?p\b[^>]*>|<br \/>|\s)*$/.test(clean) ? '' : clean;
}

export function imagesIn(html: string): string[] {
  return [...html.matchAll(/<img[^<>]* src="([^"]+)"/g)].flatMap(
    ([, source = '']) => OWN_IMAGE.exec(source)?.[1] ?? [],
  );
}
