name: Far Side
version: "1.0"
summary: Map a small moon, and bring home its best photographs.
players: 2-4
time: 20 minutes
rulebook: rules.md

components:
  # A hexagon is drawn by the built-in tile. Its size is between the flat sides.
  terrain:
    size: 45 mm
    shape: hexagon
    back: {icon: moon, colour: "#28305c"}
    items:
      - {name: Base, picture: art/base.svg, colour: "#28305c"}
      - {name: Dunes, picture: art/dunes.svg, colour: "#e0a840", copies: 6}
      - {name: Crater, picture: art/crater.svg, colour: "#7a68a6", copies: 5}
      - {name: Ice, picture: art/ice.svg, colour: "#58b4cf", copies: 4}
      - {name: Ridge, picture: art/ridge.svg, colour: "#c4573a", copies: 4}

  # The built-in card knows every column of the spreadsheet by its heading.
  sights:
    size: poker landscape
    spreadsheet: sights.csv
    front:
      colour: {by: type, Dunes: "#e0a840", Crater: "#7a68a6", Ice: "#58b4cf", Ridge: "#c4573a"}
    back: {icon: camera, colour: "#28305c"}

  # Our own template. &rovers names the list of items, and *rovers uses it again.
  mats:
    size: 180 x 90 mm
    front: mat.svg
    items: &rovers
      - {name: Beetle, icon: bug, colour: "#2f7d5b"}
      - {name: Hare, icon: rabbit, colour: "#b8432f"}
      - {name: Snail, icon: snail, colour: "#2d68a8"}
      - {name: Turtle, icon: turtle, colour: "#8a4a8f"}
  rovers: {standee: yes, items: *rovers}

  # Without "template: token", the empty side would look like the back of a card.
  cells:
    size: 20 mm
    shape: circle
    copies: 16
    front: {label: Full, icon: battery-full, colour: "#f0c266"}
    back: {template: token, label: Empty, icon: battery, colour: "#28305c"}

checks:
  # No terrain has more sights than another.
  - {count: sights, for_each: type, is: 4}
  # The first wish list nearly always has something cheap on it.
  - {odds: {from: sights, draw: 4, where: {cost: [1, 2]}, at_least: 1}, at_least: 99%}

setup:
  - {take: 1, from: terrain, where: {name: Base}, to: moon, face: up}
  - {shuffle: terrain}
  - {shuffle: sights}
  - {deal: 4, from: sights, to: wish list, face: up}
  - {show: mats}
  # Neither is shuffled, so each player's mat and rover match.
  - {deal: 1, from: mats, to: each player, into: mat, face: up}
  - {deal: 1, from: rovers, to: each player, into: rover, face: up}
  - {deal: 4, from: cells, to: each player, into: battery, face: up}
