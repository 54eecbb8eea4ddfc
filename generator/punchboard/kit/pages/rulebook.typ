#import "style.typ": *
#import "table.typ": fitted-table
#let book = json("rulebook.json")
#show: pages.with(book.title, size: 10.5pt, side: 24mm)

#let runs(body) = for run in body {
  if type(run) == str { run }
  else if run.kind == "break" { linebreak() }
  else if run.kind == "icon" { icon(run.key) }
  else if run.kind == "strong" { strong(runs(run.body)) }
  else if run.kind == "em" { emph(runs(run.body)) }
  else if run.kind == "colour" { text(fill: rgb(run.colour), runs(run.body)) }
  else if run.kind == "picture" { box(baseline: 50% - 0.35em, scene(run.scene)) }
  else if run.kind == "u" { underline(runs(run.body)) }
  else if run.kind == "sub" { sub(typographic: false, runs(run.body)) }
  else if run.kind == "sup" { super(typographic: false, runs(run.body)) }
  else if run.kind == "small" { text(size: 0.85em, runs(run.body)) }
  else if run.kind == "s" { strike(runs(run.body)) }
  else if run.kind == "code" { highlight(fill: tint, extent: 0.1em, runs(run.body)) }
  else { link(run.to, text(fill: accent, underline(runs(run.body)))) }
}

// Up to seven shrink a little to share one row; more go on to further rows.
#let pictures(shown, in-table) = block(width: 100%, spacing: if in-table { 2mm } else { 5mm }, {
  if in-table {
    return shown.map(one => if one.caption == () { scene(one.scene) } else {
      block(spacing: 2mm, scene(one.scene)) + block(spacing: 2mm, fitted(small(runs(one.caption))))
    }).join[ ]
  }
  layout(room => {
    let gap = 3.5mm
    let across = calc.ceil(shown.len() / calc.ceil(shown.len() / 7))
    for row in shown.chunks(across) {
      let free = room.width - gap * (row.len() - 1)
      let widths = row.map(one => calc.max(one.scene.width, if one.caption == () { 0 } else { 24 }) * 1mm)
      let zoom = calc.min(1, free / widths.sum())
      together(align(center, grid(
        columns: if row.len() == 1 { (room.width,) } else { widths.map(width => width * zoom) },
        column-gutter: gap, row-gutter: 2.2mm,
        ..row.map(one => grid.cell(align: center + bottom, scene(one.scene, zoom: zoom))),
        ..row.map(one => grid.cell(align: center + top, fitted(small(runs(one.caption))))),
      )))
    }
  })
})

#let parts(listed) = block(above: 4mm, below: 6mm, {
  set text(dir: direction)
  grid(
    columns: (1fr, 1fr), column-gutter: 5mm, row-gutter: 4mm, align: horizon,
    ..listed.map(part => block(breakable: false, grid(
      columns: (31mm, 1fr), column-gutter: 3mm, align: (center + horizon, start + horizon),
      scene(part.scene),
      fitted({
        set par(leading: 0.55em)
        [#strong(isolated(part.name)) \ #text(size: 9.5pt, part.things)]
        let counts = part.counts.map(count => box(say(count.map(((words, bold, name)) => {
          (if name == "" { words.replace(" ", "\u{a0}") } else { words }, bold, name)
        })))).join(part.comma)
        if counts != none or part.mix != "" { linebreak() }
        small(if counts != none { counts } else { part.mix })
      }),
    ))),
  )
})

#let piles(all) = {
  set par(leading: 3.5mm)
  all.map(pile => box(inset: (x: 1.7mm), grid(
    align: center, row-gutter: 1.8mm, scene(pile.scene),
    text(size: 7.5pt)[#strong(isolated(pile.name)) #if pile.count > 1 { text(fill: grey)[×#pile.count] }],
  ))).join(sym.zws)
}

#let is-crowded(it) = {
  let (piles, boards) = if it.in_rows { (24, 3) } else { (14, 1) }
  (it.dealt + it.stock).len() > piles or it.boards.len() > boards or it.seats.any(seat => seat.piles.len() > 4)
}

#let setup(it) = block(above: 6mm, below: 6mm, breakable: is-crowded(it), {
  set text(dir: direction)
  set align(center)
  panel(below: 2.5mm, {
    let boards = if it.in_rows {
      block(it.boards.map(board => box(inset: 1mm, scene(board))).join(sym.zws))
    } else { it.boards.map(board => block(scene(board))).join() }
    let loose = (it.dealt, it.stock).filter(all => all != ())
    let rows = loose.map(all => block(spacing: 4.5mm, piles(all))).join()
    if not it.in_rows and boards != none and rows != none and loose.flatten().len() <= 8 {
      grid(columns: (auto, 1fr), column-gutter: 3mm, align: center + horizon, boards, rows)
    } else { boards + rows }
    if it.seats != () {
      block(above: 5mm, grid(
        columns: (1fr,) * it.seats.len(), column-gutter: 2.5mm, fill: white, inset: (x: 1mm, y: 2.5mm),
        ..it.seats.map(seat => [#kicker(seat.name) #block(above: 2.5mm, piles(seat.piles))]),
      ))
    }
  })
  small(it.caption)
})

#let glossary(entries, content-of) = block(width: 100%, above: 4mm, below: 6mm, layout(room => {
  let word(entry) = text(
    fill: if entry.colour == "" { accent } else { rgb(entry.colour) }, display(11.5pt, isolated(entry.word)),
  )
  let widest = calc.max(..entries.map(entry => measure(word(entry)).width))
  set text(size: 10pt)
  for (number, entry) in entries.enumerate() {
    set text(dir: if entry.backwards { rtl } else { ltr })
    together(spacing: 0mm, grid(
      columns: (calc.min(widest + 1pt, 0.3 * room.width), 1fr), column-gutter: 6mm, inset: (y: 2.8mm),
      fitted(word(entry)), content-of(entry.meaning),
      grid.hline(stroke: hairline),
    ))
  }
}))

#let blocks(all, in-table: false) = for (it, next) in all.zip(all.slice(calc.min(1, all.len())) + ((kind: none),)) {
  let backwards = it.at("backwards", default: none)
  set text(dir: if backwards { rtl } else { ltr }) if backwards != none
  set align((left: left, center: center, right: right).at(it.align)) if type(it.at("align", default: none)) == str
  if it.kind == "paragraph" {
    block(width: 100%, sticky: next.kind in ("table", "list", "glossary"), fitted(par(runs(it.body))))
  }
  else if it.kind == "page break" { colbreak(weak: true) }
  else if it.kind == "glossary" { glossary(it.entries, blocks) }
  else if it.kind == "heading" { heading(level: it.level, runs(it.body)) }
  else if it.kind == "pictures" { pictures(it.pictures, in-table) }
  else if it.kind == "parts" { parts(it.parts) }
  else if it.kind == "setup" { setup(it) }
  else if it.kind == "rule" { line(length: 100%, stroke: hairline) }
  else if it.kind == "note" { panel(blocks(it.blocks)) }
  else if it.kind == "as typed" { panel(text(size: 9.5pt, fitted(it.text))) }
  else if it.kind == "list" {
    let items = it.items.map(blocks).map(item => [#item])
    let spacing = if game.tall { 1.2em } else { 0.95em }
    if it.start == none { list(spacing: spacing, ..items) } else {
      let number(n) = text(fill: accent, weight: 700, number-width: "tabular")[#n.]
      enum(start: it.start, numbering: number, spacing: spacing, body-indent: 2.5mm, ..items)
    }
  } else if it.kind == "table" { fitted-table(it, blocks.with(in-table: true)) }
}

#masthead(say(book.title))
#blocks(book.blocks)
#colophon
