# A player aid: a heading, text with lists and tables, and the game's symbols and keywords.
format: 1
kind: aid               # fills in title, subtitle, icon, text, symbols, glossary and colour
font: "{{ theme.font }}"
colour: "{{ theme.ink }}"

let:
  base: "{{ colour|mix(theme.get('shade', 'black'), theme.get('shade_share', 0)) }}"
  trim: "{{ colour|brightened if theme.get('luminous') else theme.metal }}"
  on_colour: "{{ base|readable_on }}"
  # A larger aid holds more words, not much larger ones.
  unit: "{{ [([width, height]|min / 63.5) ** 0.6, 1.5]|min }}"

layers:
  - {shape: rectangle, box: whole, fill: "{{ theme.paper }}"}
  - box: cut
    column:
      - shape: rectangle
        fill: ["{{ base }}", "{{ base|mix('black', 0.2) }}"]
        layers:
          - {pattern: "{{ theme.pattern }}", step: 3.5, colour: "{{ on_colour }}", opacity: 0.12}
          - padding: ["{{ this.safe + 0.5 }}", "{{ this.safe + 1 }}", 2, "{{ this.safe + 1 }}"]
            gap: 2
            row:
              - {icon: "{{ icon }}", width: "{{ 7 * unit }}", height: "{{ 7 * unit }}", colour: "{{ on_colour }}"}
              - grow: 1
                valign: middle
                column:
                  - {text: "{{ title }}", font: "{{ theme.title_font }}", weight: "{{ theme.title_weight }}",
                     size: "{{ 14 * unit }}", min_size: "{{ 9 * unit }}", line_height: 1.1,
                     capitals: "{{ theme.get('title_capitals', false) }}",
                     markup: simple, colour: "{{ on_colour }}"}
                  - {text: "{{ subtitle }}", size: "{{ 8 * unit }}", markup: simple, colour: "{{ on_colour }}"}
      - {shape: rectangle, height: 0.7, fill: "{{ trim }}", low_ink: hide}

      - grow: 1
        padding: [3, "{{ this.safe + 1 }}", "{{ this.safe }}", "{{ this.safe + 1 }}"]
        gap: 1.6
        valign: "{{ 'justify' if symbols or glossary else 'bottom' }}"
        column:
          - {text: "{{ text }}", grow: 1, size: "{{ (12 if text|length < 250 else 10) * unit }}", line_height: 1.3}
          - name: legend
            shape: rectangle
            fill: "{{ colour|mix(theme.paper, 0.9) }}"
            corner: "{{ theme.corner }}"
            corner_style: "{{ theme.corner_style }}"
            padding: 2
            gap: 1.2
            column:
              - for_each: "{{ symbols|batch(3 if width < 90 else 5) }}"
                as: line
                height: "{{ 4.2 * unit }}"
                gap: 1
                row:
                  - for_each: "{{ line }}"
                    width: "{{ '32%' if width < 90 else '19%' }}"
                    gap: 0.8
                    row:
                      - {icon: "{{ each.icon }}"}
                      - {text: "{{ each.label }}", grow: 1, size: "{{ 7.5 * unit }}", min_size: 4pt, line_height: 1, valign: middle, markup: no}
              - {text: "{{ glossary }}", size: "{{ 7.5 * unit }}"}
          - {name: stamp, text: "{{ stamp }}", height: 1.8, size: 4pt, min_size: 2pt, align: right, wrap: no, markup: no, colour: "{{ theme.faint_ink }}"}
