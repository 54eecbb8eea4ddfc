format: 1
name: Orchard
name_de: Obstgarten
version: "0.2"
players: 2-3
time: 10 minutes
summary: Bring in the harvest together.
summary_de: Holt gemeinsam die Ernte ein.
seconds_per_turn: 30
theme: modern
rulebook: rules.md
rules: rules.py
languages: [en, de]
labels: {weight: Load}
labels_de: {fruit: Obst, weight: Last, Ripe: Reif}
symbols:
  wood: {icon: log, colour: saddlebrown, emoji: 🪵}
  seed: art/seed.svg
keywords:
  Ripe: {means: Pick it this turn., means_de: Pflücke es sofort., colour: red}
  Shared: Anyone may use it.
feedback:
  questions: [Which fruit rotted?]
  questions_de: [Welches Obst verdarb?]
print: {paper: a4, gap: 2 mm, guides: corners, lossless: yes}

components:
  fruit:
    spreadsheet: cards.csv
    link: https://example.org/cards.csv
    where: {type: not tool}
    size: mini
    corner_radius: 3 mm
    front: {costs: [wood], stats: [coins], others: [weight], numbered: yes}
    back: {icon: tree, title: Harvest, title_de: Ernte}
  tools:
    spreadsheet: cards.csv
    where: {type: tool}
    size: mini
    front: tools.layout.yaml
  weather:
    spreadsheet: weather.json
    size: 60 x 80 mm
    front: weather.layout.yaml
  notes:
    size: 50 mm
    front: note.svg
    items: [{name: Round, text: "# Turn\n- Buy a [[Ladder]]\n- Pay {blue: 1} :wood:"}]
  postcards: {pictures: art/card*.png, back: art/back.png, art_bleed: 3 mm, size: 30 x 40 mm}
  leaflets: {pictures: leaflets.pdf, back: "leaflets.pdf#page=1"}
  land:
    board:
      hexagon: 24 mm
      map: |
        N .
         . S
      legend: {N: {name: North, home: yes}, S: {name: South, home: yes}, .: {kind: grass}}
  pickers: {size: 16 mm, front: counter, items: [{name: A, unit: supply, echelon: squad, move: 2}]}
  pawns: {size: 15 mm, shape: circle, copies: 2}
  deeds: {size: mini, front: suited, items: [{name: North, suit: hearts, rank: A}, {name: South, suit: spades, rank: 2}]}
  aid: {size: mini, front: {template: aid, legend: yes}, items: [{name: Your turn}]}
  scores: {size: 60 mm, front: {template: score-pad, rows: [Apples, Pears], players: 2}}
  days: {size: 80 x 30 mm, front: {template: track, from: 1, to: 6, every: 3}}

checks:
  - {count: fruit, where: {coins: 1 to 2}, is: 12}
  - {count: fruit, where: {any_of: [{weight: at least 3}, {coins: at most 1}]}, is: 8}
  - odds: {from: fruit, draw: 3, sum: coins, at_least: 4, also: [{where: {name: Pear}, at_most: 2}]}
    at_least: 70%

setup:
  - {place: pawns, on: land, where: {home: yes}, for: each player, players: 2}
  - {take: 1, from: deeds, to: each player, into: deed, same: name, as: pawns, players: 2}
  - {deal: 4, from: fruit, to: each player, into: deck, face: down}
  - {shuffle: tools}

editions:
  winter:
    players: 2
    components:
      fruit:
        add: [{name: Quince, name_de: Quitte, type: Fruit, coins: 3, weight: 2}]
        change: {Pear: {wood: 2}}
      tools: {remove: [Basket]}
      scores:
      snow: {size: 20 mm, copies: 2}
    checks:
      add: [{count: snow, is: 2}]
