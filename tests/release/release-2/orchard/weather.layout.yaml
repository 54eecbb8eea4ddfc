format: 1
designed_for: 30 x 40 mm
font: Nunito
colour: navy
let: {tint: "{{ 'teal'|mix('white', 0.7) }}"}
layers:
  - {shape: piece, box: whole, fill: ["{{ tint }}", white], gradient: down, low_ink: hide}
  - {pattern: stripes, box: {left: 0, right: 0, top: 0, height: 7}, colour: "{{ 'navy'|brightened }}", step: 2, line: 0.4, opacity: 0.5}
  - {name: title, text: "{{ name }}", box: [2, 2, 26, 4], size: 7pt, min_size: 4pt, weight: bold, capitals: yes, spacing: 0.1,
     align: centre, valign: middle, outline: white, wrap: no, markup: simple, same_size: yes}
  - {icon: drop, repeat: "{{ force }}", gap: 1, box: [2, 8, 16, 4], colour: blue, shadow: silver, offset: [1, 0.5]}
  - {picture: art/back.png, box: {right: 2, top: 8, width: 8, height: 5}, fit: whole, flip: across}
  - shape: rectangle
    box: [2, 14, 26, 10]
    fill: ivory
    outline: brown
    line: 0.3
    dashes: 1
    corner: [2, 0, 2, 0]
    corner_style: cut
    low_ink: {fill: none}
    padding: 1
    gap: 1
    clip: yes
    row:
      - {shape: star, fill: gold, width: 6, square: yes, rotate: 15}
      - {path: M0 100 L50 0 L100 100 Z, fill: crimson, grow: 2, min_width: 3}
      - {icon: "{{ icon }}", colour: green}
  - box: {left: 2, right: 2, bottom: 2, height: 13}
    across: "{{ landscape }}"
    valign: bottom
    column:
      - {text: "{{ index }}: {{ sign }}", for_each: "{{ signs.split(', ') }}", as: sign, size: 5pt, min_size: 4pt, italic: yes, line_height: 1, min_height: 3}
      - {text: Calm, when: force < 2}
      - {height: 3, layers: [{shape: banner, fill: "{{ theme.metal }}"}]}
