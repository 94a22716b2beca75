// Sides are logical, so Arabic is a mirror with no rule of its own.
export const STYLES = `
:root {
  --ink: #1a2533; --muted: #526072; --line: #dde3ea; --ground: #f3f5f8;
  --deep: #0b213a; --pale: #eaf1f8;
}
@supports (color: color-mix(in srgb, red, red)) {
  :root { --deep: color-mix(in srgb, var(--main) 38%, black); --pale: color-mix(in srgb, var(--main) 9%, white); }
}
* { box-sizing: border-box; }
body {
  margin: 0; min-height: 100vh; display: flex; flex-direction: column; background: var(--ground); color: var(--ink);
  font: 16px/1.55 'IBM Plex Sans', 'IBM Plex Sans Arabic', sans-serif; overflow-wrap: anywhere;
}
main { flex: 1; padding-bottom: 56px; }
h1, h2, h3, strong, b { font-weight: 600; }
h1 { margin: 0; font-size: clamp(1.45rem, 3.4vw, 2.05rem); line-height: 1.3; }
h2 { margin: 0; font-size: 1.15rem; }
h3 { margin: 0; font-size: 1rem; line-height: 1.4; }
:lang(ar) h1, :lang(ar) h3 { line-height: 1.6; }
a { color: var(--main); text-decoration: none; }
a:hover, .prose a, dd a, .subtitle a { text-decoration: underline; text-underline-offset: 3px; }
:focus-visible { outline: 3px solid #d98a00; outline-offset: 2px; }
.skip { position: absolute; top: -60px; padding: 8px 16px; background: #fff; }
.skip:focus { top: 0; }
.wide { width: 100%; max-width: 1200px; margin-inline: auto; padding-inline: 24px; }
.bar { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 8px 24px; padding-block: 14px; }
.act { margin-top: 16px; }
.button { padding: 6px 14px; border: 1px solid; border-radius: 8px; font-weight: 600; white-space: nowrap; }

.top, footer { background: var(--deep); color: #d3dde9; }
.top a, footer a, footer strong { color: #fff; }
.brand, .tools { display: flex; align-items: center; gap: 14px; }
.brand:hover { text-decoration: none; }
.brand img { height: 36px; }
.brand strong { font-size: 1.45rem; }
.brand span { padding-inline-start: 14px; border-inline-start: 1px solid #ffffff55; color: #d3dde9; }
.tools, footer { font-size: 0.9rem; }
.menu { display: flex; flex-wrap: wrap; gap: 0 28px; }
.menu a { padding-block: 8px 10px; border-bottom: 3px solid transparent; color: #d3dde9; }
.menu a:hover, .menu a[aria-current] { border-color: #f2b544; color: #fff; text-decoration: none; }
footer p { margin: 8px 0; }
footer strong { margin-inline-end: 12px; }

.hero {
  padding-block: 56px 104px; color: #fff; text-align: center;
  background: radial-gradient(#ffffff1f 1px, transparent 1.5px) 0 0 / 22px 22px, linear-gradient(var(--deep), var(--main));
}
.hero h1 { font-size: clamp(1.8rem, 5vw, 2.75rem); }
.hero p { margin: 8px 0 28px; font-size: 1.1rem; }
.search { display: flex; max-width: 680px; margin-top: 16px; padding: 4px; border: 1px solid #8894a4; border-radius: 10px; background: #fff; }
.hero .search { margin-inline: auto; padding: 6px; border: 0; box-shadow: 0 10px 30px #0004; }
.search input { flex: 1; min-width: 0; padding: 8px 12px; border: 0; font: inherit; color: var(--ink); }
.search button { padding: 8px 20px; border: 0; border-radius: 7px; background: var(--main); color: #fff; font: inherit; font-weight: 600; cursor: pointer; }
.figures {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(128px, 1fr)); margin-block: -56px 28px; overflow: hidden;
  border-radius: 12px; background: #fff; box-shadow: 0 10px 30px #1a25331a;
}
.figures a { padding: 20px 8px; box-shadow: 0 0 0 0.5px var(--line); color: var(--muted); text-align: center; }
.figures a:hover { background: var(--pale); text-decoration: none; }
.figures strong { display: block; color: var(--main); font-size: 1.9rem; line-height: 1.25; }

.band { margin-bottom: 28px; padding-block: 20px 28px; border-bottom: 1px solid var(--line); background: #fff; }
.trail { margin-bottom: 14px; font-size: 0.875rem; }
.trail a:not(:last-child)::after { content: '/'; display: inline-block; margin-inline: 8px; color: var(--muted); }
.identity { display: flex; align-items: center; gap: 24px; }
.identity .picture { width: 112px; height: 112px; font-size: 2.2rem; }
.identity .subtitle { margin-top: 6px; font-size: 1rem; }
.kind { margin: 0 0 2px; color: var(--muted); font-size: 0.875rem; font-weight: 600; }
.tabs { display: flex; flex-wrap: wrap; gap: 10px; margin-top: 22px; }
.tabs a { padding: 6px 16px; border-radius: 8px; background: var(--pale); color: var(--ink); }
.tabs strong { margin-inline-end: 4px; color: var(--main); font-size: 1.2rem; }

.columns { display: grid; grid-template-columns: minmax(0, 1fr) 320px; align-items: start; gap: 24px; }
.columns > :only-child { grid-column: 1 / -1; }
.pairs { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 440px), 1fr)); gap: 24px; }
.stack, .story { display: grid; grid-template-columns: minmax(0, 1fr); gap: 24px; }
.panel { margin: 0; padding: 20px 24px; border: 1px solid var(--line); border-radius: 12px; background: #fff; scroll-margin-top: 16px; }
.panel > header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 8px 16px; margin-bottom: 10px; }
.panel > header > a { font-size: 0.9rem; font-weight: 600; }
.count, .badge, .chip, .tags li { padding: 2px 10px; border-radius: 14px; background: var(--pale); font-size: 0.82rem; }
.count { color: var(--main); vertical-align: 2px; }
.badge { background: #e0f2e8; color: #17583a; font-weight: 600; white-space: nowrap; }
.chips, .tags { display: flex; flex-wrap: wrap; gap: 6px; }
.rows, .cards, .tags { margin: 0; padding: 0; list-style: none; }
.tags { margin-top: 4px; }
.rows > li { padding-block: 13px; border-top: 1px solid var(--line); }
.rows > li:last-child { padding-bottom: 0; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr)); gap: 12px; }
.cards > li { display: flex; align-items: flex-start; gap: 14px; padding: 14px; border: 1px solid var(--line); border-radius: 10px; }
.picture { flex: none; display: grid; place-items: center; width: 52px; height: 52px; border-radius: 22%; object-fit: contain; font-size: 1.05rem; font-weight: 600; white-space: nowrap; }
.picture.face { object-fit: cover; }
.tint0 { background: #dfeaf7; color: #1c5899; }
.tint1 { background: #dcf0ec; color: #0f665f; }
.tint2 { background: #fbecd5; color: #85490a; }
.tint3 { background: #ebe4f6; color: #5a3d96; }
.tint4 { background: #f9e3e4; color: #9c2a35; }
.subtitle { margin-top: 2px; color: var(--muted); font-size: 0.875rem; }
.subtitle a { color: inherit; text-decoration-color: #b4bfcc; }
.subtitle > span { display: inline-block; }
.subtitle > span:not(:last-child)::after { content: '·'; margin-inline: 8px 4px; }
.cards .subtitle > span { display: block; }
.cards .subtitle > span:not(:last-child)::after { content: none; }
.prose > :first-child { margin-top: 0; }
.prose > :last-child { margin-bottom: 0; }
.prose img { max-width: 100%; }
.lines { white-space: pre-line; }
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 240px), 1fr)); gap: 14px 24px; margin: 14px 0 0; }
dt { color: var(--muted); font-size: 0.82rem; }
dd { margin: 0; font-size: 0.95rem; }
dd a { text-decoration-color: #b4bfcc; }
.facets h3 { margin-block: 16px 4px; padding-top: 14px; border-top: 1px solid var(--line); font-size: 0.9rem; }
.facets a { display: flex; justify-content: space-between; gap: 12px; padding-block: 4px; font-size: 0.9rem; }
.facets span { flex: none; color: var(--muted); }
summary { padding-block: 4px; color: var(--muted); font-size: 0.875rem; cursor: pointer; }
.pager { display: grid; grid-template-columns: 1fr auto 1fr; align-items: center; gap: 8px; margin-top: 20px; font-size: 0.9rem; }
.pager > :first-child { justify-self: start; }
.pager > :last-child { justify-self: end; }
.bars { display: flex; align-items: flex-end; gap: 4px; margin-bottom: 14px; font-size: 0.72rem; text-align: center; }
.bars a { flex: 0 1 56px; color: var(--muted); white-space: nowrap; }
.bars i { display: block; border-radius: 4px 4px 0 0; background: var(--main); opacity: 0.75; }
.bars a:hover i { opacity: 1; }

@media (min-width: 861px) { .narrow { display: none; } }
@media (max-width: 860px) {
  .wide { padding-inline: 16px; }
  .columns { grid-template-columns: minmax(0, 1fr); }
  .menu { gap: 0 12px; font-size: 0.82rem; }
  .menu a { padding-block: 5px; }
  .brand span { display: none; }
  .tools { gap: 10px; font-size: 0.82rem; }
  .tools .button { padding-inline: 8px; }
  .bar { column-gap: 8px; }
  .hero { padding-top: 32px; }
  .search button { padding-inline: 12px; }
  .figures a { padding-block: 10px; }
  .figures strong { font-size: 1.5rem; }
  .panel { padding: 16px; }
  .identity { align-items: flex-start; gap: 14px; }
  .identity .picture { width: 64px; height: 64px; font-size: 1.3rem; }
}
@media print { .top, footer, .search, .tabs, .facets { display: none; } }
`;
