// Lays out a list of the PdfDocuments of pdf.ts, which arrives as JSON.
#let documents = json(bytes(sys.inputs.data))
#let accent = rgb(documents.first().at("colour", default: "#14554a"))
#let muted = luma(90)
#let hairline = 0.4pt + luma(195)
#let strong-text = text.with(weight: 600)

#set document(title: documents.first().plainTitle, date: none)
#set text(font: "IBM Plex Sans Arabic", size: 10pt)
#set par(leading: 0.8em, spacing: 1.3em)
#set page(paper: "a4", margin: (x: 20mm, top: 20mm, bottom: 24mm))
#show heading: it => block(
  width: 100%, above: 1.7em, below: 0.8em, inset: (bottom: 6pt), stroke: (bottom: 0.6pt + accent), sticky: true,
  strong-text(size: 11.5pt, fill: accent, it.body),
)

#let fields(items) = grid(
  columns: (30%, 1fr),
  column-gutter: 10pt,
  row-gutter: 0.95em,
  ..items
    .filter(item => item.at("value", default: none) not in (none, ""))
    .map(item => (text(fill: muted, item.label), item.value))
    .flatten(),
)

// `ending` stays on the same page as the last row.
#let listing(part, ending: none) = {
  let sides = (start: start, center: center, end: end)
  let row(cells) = range(part.columns.len()).map(index => cells.at(index, default: none))
  let shaded(cell) = table.cell(fill: accent.lighten(91%), strong-text([#cell]))
  let widths = part.columns.map(column => if "width" in column { column.width * 1fr } else { auto })
  let rows = part.rows.map(cells => row(cells).map(cell => [#cell]))
  if "total" in part { rows.push(row(part.total).map(shaded)) }
  let header = part.columns.map(column => shaded(column.title))
  if ending != none {
    // The rows that a cell spans are never parted, so a column of no width ties the last ones.
    let last = part.rows.len() - 1
    let tie(span) = table.cell(rowspan: span, breakable: false, inset: 0pt, stroke: none)[]
    rows.push((table.cell(colspan: widths.len(), inset: (x: 0pt, top: 25pt, bottom: 0pt), stroke: (bottom: none), text(size: 10pt, ending)),))
    rows.at(last).push(tie(rows.len() - last))
    for at in range(last) { rows.at(at).push(table.cell(inset: 0pt)[]) }
    header.push(table.cell(inset: 0pt)[])
    widths.push(0pt)
  }
  set text(size: 9pt)
  table(
    columns: widths,
    align: part.columns.map(column => sides.at(column.at("align", default: "start"))),
    inset: (x: 6pt, y: 6.5pt),
    stroke: (x: none, y: hairline),
    table.header(..header),
    ..rows.flatten(),
  )
}

#let signature(lines) = align(end, block(
  width: 45%, above: 2.5em, inset: (bottom: 22mm), breakable: false,
  align(center, lines.join(linebreak())),
))

#let signatures(parties) = block(above: 2.5em, inset: (bottom: 22mm), breakable: false, grid(
  columns: parties.map(_ => 1fr),
  column-gutter: 10pt,
  ..parties.map(lines => align(center, lines.join(linebreak()))),
))

#let seal(qr, lines) = block(below: 6pt, grid(
  columns: (auto, 1fr),
  column-gutter: 10pt,
  align: horizon,
  image(bytes(qr), width: 17mm),
  lines.join(linebreak()),
))

#let laid-out(part) = {
  if part.kind == "heading" { heading(part.text) }
  if part.kind == "paragraph" {
    // A strong paragraph is often the caption of what follows.
    if part.at("strong", default: false) { block(sticky: true, par(strong-text(part.text))) } else { par(part.text) }
  }
  if part.kind == "fields" { fields(part.items) }
  if part.kind == "table" { listing(part) }
  if part.kind == "signature" { signature(part.lines) }
  if part.kind == "signatures" { signatures(part.parties) }
}

// A signature is never alone on its page. It takes with it the block before it or, when that would
// leave a large gap, the last row of that table or the last lines of that paragraph.
#let signed(part, signatures) = context {
  let height-of(body) = measure(body, width: 170mm).height
  let is-short(part) = height-of(laid-out(part)) < 80mm
  let ending = laid-out(signatures)
  let is-full-table = part.kind == "table" and part.columns.any(column => "width" in column)
  if is-short(part) {
    block(width: 100%, sticky: true, laid-out(part))
    ending
  } else if is-full-table and is-short((..part, rows: part.rows.slice(-1))) {
    listing(part, ending: ending)
  } else if part.kind == "paragraph" {
    // The last line reserves the room under itself, and the signatures move up into it.
    let room = height-of(ending) + 26pt
    laid-out((..part, text: part.text + sym.wj + box(height: room, baseline: room)))
    v(-room)
    ending
  } else {
    laid-out(part)
    ending
  }
}

#let sealed-page = (margin: (x: 20mm, top: 20mm, bottom: 40mm), footer-descent: 5mm)

#let footer(data, last-page) = context {
  set text(size: 8pt, fill: muted)
  let reference = data.at("reference", default: none)
  if "seal" in data { seal(data.qr, data.seal.lines) }
  grid(
    columns: (1fr, auto),
    inset: (top: 6pt),
    stroke: (top: hairline),
    if reference == none { data.title } else { reference },
    text(dir: ltr, numbering("1 / 1", ..counter(page).get(), ..counter(page).at(last-page))),
  )
}

#for (index, data) in documents.enumerate() {
  let reference = data.at("reference", default: none)
  let last-page = label("end-" + str(index))
  set text(lang: data.language)
  page(flipped: data.at("landscape", default: false), footer: footer(data, last-page), ..if "seal" in data { sealed-page }, {
    counter(page).update(1)
    align(center, {
      if data.letterhead.len() > 0 {
        block(width: 100%, below: 2.2em, inset: (bottom: 12pt), stroke: (bottom: 0.8pt + accent), {
          if "logo" in data { block(below: 0.9em, image(read(data.logo, encoding: none), height: 16mm)) }
          strong-text(data.letterhead.first())
          for line in data.letterhead.slice(1) { linebreak(); line }
        })
      }
      block(below: 1.2em, strong-text(size: 17pt, fill: accent, data.title))
      if reference != none { block(text(fill: muted, reference)) }
    })
    v(0.8em)
    let parts = data.blocks.rev()
    while parts.len() > 0 {
      let part = parts.pop()
      let is-signed = parts.at(-1, default: (kind: none)).kind in ("signature", "signatures")
      if is-signed { signed(part, parts.pop()) } else { laid-out(part) }
    }
    [#metadata(none)#last-page]
  })
}
