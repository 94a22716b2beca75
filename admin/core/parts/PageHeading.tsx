import { type SxProps, Typography } from '@mui/material';
import { inLatin, site } from 'makhbar/model';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useLocation } from 'react-router-dom';

/** The path of the last page that showed its heading. */
let lastPath: string | undefined;

/**
 * Names a page and the browser's tab. When the user comes from another page it takes the focus, so
 * that a screen reader says where they are and Tab goes on from there.
 */
export function PageHeading({ title, sx }: { title: string; sx?: SxProps }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const { pathname } = useLocation();
  const arrive = useEffectEvent(() => {
    const isFromElsewhere = lastPath !== undefined && lastPath !== pathname;
    lastPath = pathname;
    if (isFromElsewhere && heading.current && !hasFocusAfter(heading.current))
      heading.current.focus({ preventScroll: true });
  });
  useEffect(() => arrive(), []);
  useEffect(() => {
    document.title = `${title} · ${inLatin(site.name)}`;
  }, [title]);
  return (
    <Typography
      ref={heading}
      variant="h1"
      tabIndex={-1}
      sx={sx}
      style={{ outline: 'none', overflowWrap: 'anywhere' }}
    >
      <bdi>{title}</bdi>
    </Typography>
  );
}

/** A field of the new page, or a dialog over it, keeps the focus that it has taken. */
function hasFocusAfter(heading: Element): boolean {
  const position = heading.compareDocumentPosition(document.activeElement ?? document.body);
  return Boolean(position & Node.DOCUMENT_POSITION_FOLLOWING);
}
