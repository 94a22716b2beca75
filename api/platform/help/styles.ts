// Added to the portal's style sheet, which gives the fonts, the colours and the bar.
export const STYLES = `
.guide { display: grid; gap: 24px; padding: 0 0 40px; align-items: start; }
.guide main { min-width: 0; padding: 24px 16px 40px; background: #fff; }
.guide h2 { margin: 32px -8px 8px; padding: 4px 8px; border-radius: 6px; font-size: 1.25rem; scroll-margin-top: 16px; }
.guide h2:target { background: #fdf1d7; }
.guide [tabindex]:focus-visible { outline: none; }
.guide article:lang(ar) { line-height: 1.85; }
.guide article a { text-decoration: underline; text-underline-offset: 3px; }
.guide article li { margin-block: 4px; }
.guide article :is(ol, ul) { padding-inline-start: 24px; }
.guide article img { display: block; max-width: 100%; border: 1px solid var(--line); border-radius: 8px; }
.guide table { width: 100%; margin-block: 16px; border-collapse: collapse; font-size: 0.95rem; }
.guide :is(th, td) { padding: 8px; border-bottom: 1px solid var(--line); text-align: start; vertical-align: top; white-space: normal; overflow-wrap: break-word; }
.guide th { background: var(--pale); }
.guide code { padding: 1px 5px; border-radius: 4px; background: var(--ground); direction: ltr; unicode-bidi: isolate; }
.guide pre { overflow-x: auto; }
.guide nav ul { margin: 0; padding: 4px; list-style: none; font-size: 0.95rem; }
.guide nav a { display: block; padding: 5px 12px; border-radius: 6px; }
.guide nav [aria-current='page'] { background: var(--main); color: #fff; font-weight: 600; }
.guide nav .section { margin-inline-start: 12px; padding-block: 3px; color: var(--muted); font-size: 0.88rem; }
@media (min-width: 900px) {
  .guide { grid-template-columns: minmax(0, 1fr) 250px; padding: 24px; }
  .guide main { padding-inline: 36px; border: 1px solid var(--line); border-radius: 12px; }
  .guide nav { position: sticky; top: 16px; max-height: calc(100vh - 32px); overflow-y: auto; }
}
@media print { .top, .guide nav { display: none; } .guide { display: block; } }
`;
