# A card: a block of colour for the title, costs and art, above a white panel for the words.
format: 1
kind: card              # fills in title, type, icon, picture, costs, stats, points, text…
designed_for: poker     # lengths are mm on a poker card, and scale to any other size
font: "{{ theme.font }}"
colour: "{{ theme.ink }}"

let:
  deep: "{{ colour|deepened }}"
  light: "{{ colour|mix('white', 0.45) }}"
  is_pale: "{{ not picture and colour|readable_on != '#ffffff' }}"
  dark: "{{ colour|mix('#100c2c', 0.84 if is_pale else 0.62) }}"
  accent: "{{ dark if is_pale else theme.metal }}"
  on_colour: "{{ theme.ink if is_pale else 'white' }}"
  title_only: "{{ not has_art and not has_words }}"
  big_head: "{{ has_art or title_only }}"
  side_by_side: "{{ landscape and has_art and has_words }}"
  crowded: "{{ costs|length > 4 and text|length > 250 and not landscape }}"     # the icon moves up by the title
  costs_down: "{{ has_art and not crowded and costs|length > (2 if side_by_side else 0) }}"
  brief: "{{ text|length < 80 }}"
  frieze: "{{ not has_art and text|length < (160 if landscape or width < 50 else 240)
    and not (costs and height < width * 1.2) }}"
  margin: "{{ 7.4 if width < 50 and text|length > 330 else 4.5 }}"        # a full card is drawn smaller
  side: "{{ 4.5 if landscape else '7.2%' }}"

layers:
  - {name: paper, shape: rectangle, box: whole, fill: "{{ theme.paper }}"}
  - {name: foot, shape: rectangle, box: {left: -12, right: -12, bottom: -12, height: 14.4}, rotate: -2.5,
     fill: "{{ colour }}", low_ink: keep}

  - name: contents
    across: "{{ side_by_side }}"
    column:
      # The block of colour. It gives way to a long text.
      - name: head
        grow: "{{ 1 if big_head else 0 }}"
        min_height: "{{ 38 if has_art and not crowded else 26 if frieze else 16 }}"
        clip: yes
        layers:
          - {name: ground, shape: rectangle, fill: ["{{ colour }}", "{{ colour|mix('black', 0.1) }}"], low_ink: hide}
          - {name: corner, shape: circle, box: {right: -30, top: -34, width: 62, height: 62}, fill: "#ffffff1c"}
          - {name: dots, pattern: dots, box: {bottom: 0, height: 45%}, step: 2.4, line: 0.7, colour: "{{ dark }}", opacity: 0.2}
          - {name: picture, picture: "{{ picture }}", fit: "{{ fit }}"}
          - {name: shade under the title, when: picture, shape: rectangle, box: {top: 0, height: 24},
             fill: ["#000000c0", "#00000088", transparent]}

          # The slanted edge. With no art, a frieze of tiles stands on it.
          - name: slanted edge
            when: not side_by_side
            box: {width: 120, bottom: -9, height: 24}
            rotate: -3.5
            layers:
              - {name: frieze, when: frieze, box: {top: 0, height: 12}, shape: rectangle,
                 fill: "{{ dark }}", layers: [
                  {fill: "{{ light }}", path: M0 100A10 100 0 0 1 10 0V100ZM30 0H40V100A10 100 0 0 1 30 0Z
                    M50 100L55 0L60 100ZM70 0A10 100 0 0 1 80 100H70ZM90 0H100V100Z},
                  {fill: "{{ colour }}", path: M10 0H20V100H10ZM40 0H50V100H40ZM60 0H70V100H60ZM80 0H90V100H80Z},
                  {fill: white, path: M20 0A5 50 0 0 0 30 0ZM20 50A5 50 0 0 0 30 50ZM60 100A10 100 0 0 1 70 0V100Z},
                  {fill: "{{ accent }}", path: M11 50a4 40 0 0 0 8 0a4 40 0 0 0 -8 0ZM41 50a4 40 0 0 0 8 0
                    a4 40 0 0 0 -8 0ZM72 80V40A4 40 0 0 1 76 80ZM85 0L90 50L85 100L80 50Z}]}
              - {shape: rectangle, box: {top: 12, width: 300, height: 20}, fill: "{{ theme.paper }}", low_ink: keep}
              - {shape: line, box: {top: 11.5, width: 300, height: 1}, outline: "{{ dark }}", line: 1}

          - padding: ["{{ margin }}", "{{ 2.5 if side_by_side else side }}", "{{ 18 if frieze else 5.5 }}", "{{ side }}"]
            gap: 1.5
            column:
              - height: "{{ 14 if title|text|length > 40 else 11 if points != '' or title|text|length > 18 else 7 }}"
                gap: 2
                align: right
                row:
                  - {name: small icon, icon: "{{ icon if crowded and not picture }}", width: 8, colour: "{{ on_colour }}"}
                  - {name: title, text: "{{ '' if title_only else title }}", grow: 1, font: "{{ theme.title_font }}",
                     size: 16pt, weight: black, line_height: 1, valign: middle, markup: simple, colour: "{{ on_colour }}"}
                  - {name: points, shape: seal, width: 11, height: 11, padding: 1.9, fill: "{{ theme.metal }}",
                     outline: "{{ dark if is_pale else 'white' }}", line: 0.6, layers: [
                      {text: "{{ points }}", size: 16pt, min_size: 4pt, weight: black, align: centre,
                       valign: middle, line_height: 1, markup: no}]}

              - grow: "{{ 1 if big_head else 0 }}"
                layers:
                  # The icon, on a dark disc.
                  - name: art
                    when: icon and not picture and not crowded
                    square: yes
                    box: {left: "{{ 13 if costs_down else 2 }}", right: "{{ 0 if costs_down else 2 }}",
                          top: "{{ 9 if costs and not costs_down else 0 }}", bottom: 0.6}
                    layers:
                      - {shape: circle, box: [-5%, -3%, 100%, 100%], fill: "{{ light }}", low_ink: hide}
                      - {shape: circle, fill: "{{ dark }}", low_ink: {fill: white, outline: "{{ colour }}"}}
                      - {path: M100 50A50 50 0 0 1 50 100, box: {width: 108%, height: 108%}, outline: "{{ accent }}", line: 2.6%}
                      - {icon: "{{ icon }}", box: {width: 72%, height: 72%}, colour: white, shadow: "{{ colour }}",
                         low_ink: {colour: "{{ deep|mix(light, 0.65) }}"}}
                  - {name: large title, text: "{{ title if title_only }}", box: {top: "{{ 9 if costs else 0 }}", bottom: 0},
                     font: "{{ theme.title_font }}", size: 44pt, weight: black, line_height: 1, align: centre,
                     valign: middle, markup: simple, colour: "{{ on_colour }}"}

                  # Costs run down the left edge, where a fanned hand shows them.
                  - {name: costs, across: "{{ not costs_down }}", gap: 0.9, align: left, valign: top, column: [
                      {for_each: "{{ costs }}", shape: rectangle, width: fit, min_width: 8, height: 8, corner: 2.4,
                       padding: [0.4, 1.5], valign: middle, fill: white, shadow: "{{ dark }}",
                       low_ink: {outline: darkgrey}, column: [
                        {height: "{{ '68%' if each.caption else '90%' }}", gap: 0.6, align: centre, row: [
                          {text: "{{ each.number }}", size: 15pt, min_size: 4pt, weight: black, valign: middle,
                           line_height: 1, wrap: no, markup: no},
                          {icon: "{{ each.icon }}", width: 5, colour: "{{ each.colour }}"}]},
                        {text: "{{ each.caption }}", height: 28%, size: 5.5pt, min_size: 2pt, weight: bold,
                         capitals: yes, align: centre, line_height: 1, wrap: no, markup: no}]}]}

      # The white panel. The type sits astride its edge.
      - name: words
        grow: "{{ 1 + text|length / 1500 if side_by_side else 0 if big_head else 1 }}"
        min_height: "{{ 0 if side_by_side or not has_words else 37 if tags or stats else 30 }}"
        padding: ["{{ 8 if side_by_side and type else 4.5 if side_by_side else 1 }}",
                  "{{ side }}", "{{ margin }}", "{{ side }}"]
        gap: 1.2
        column:
          - {height: 2, layers: [
              {box: {bottom: 0, height: 12}, align: left, valign: bottom, column: [
                {name: type, shape: rectangle, width: fit, corner: 1.2, padding: [1.2, 2.2], fill: "{{ dark }}", layers: [
                  {text: "{{ type }}", size: 7.5pt, weight: bold, capitals: yes, spacing: 0.08, line_height: 1,
                   markup: simple, colour: white}]}]}]}
          - grow: 1
            padding: [0.4, 0, 0.8, 0]
            gap: 1.3
            valign: middle
            column:
              - {name: subtitle, text: "{{ subtitle }}", size: 11pt, weight: bold, line_height: 1.1, align: "{{ text_align }}",
                 markup: simple, colour: "{{ deep }}"}
              - {name: tags, height: 5.4, gap: 1, align: "{{ text_align }}", row: [
                  {for_each: "{{ tags }}", shape: rectangle, corner: 2.7, padding: [0, 2], gap: 0.9,
                   fill: "{{ each.colour|deepened }}", row: [
                    {icon: "{{ each.icon }}", width: 3.6, colour: white},
                    {text: "{{ each.label }}", size: 8pt, min_size: 3.5pt, weight: semibold, valign: middle,
                     line_height: 1, wrap: no, markup: no, colour: white}]}]}
              - {name: text, text: "{{ text }}", align: "{{ text_align }}", line_height: 1.18,
                 size: "{{ (11.5 if text|length < 30 else 10) if has_art else (14 if brief else 11) }}"}
              - {name: divider, when: text and flavour, shape: rectangle, width: 8, height: 0.6, fill: "{{ colour }}"}
              - {name: flavour, text: "{{ flavour }}", size: "{{ 8 if text else 10 }}", italic: yes, align: centre,
                 line_height: 1.1, markup: simple, colour: "{{ theme.faint_ink }}"}
          - {name: stats, height: 9, gap: 1, align: centre, row: [
              {for_each: "{{ stats }}", width: "{{ 19 if stats|length < 3 and not landscape }}",
               grow: "{{ 0 if stats|length < 3 and not landscape else 1 }}", shape: rectangle, corner: 2, padding: 0.7,
               fill: "{{ each.colour|deepened }}", column: [
                {grow: 1, gap: 0.7, align: centre, row: [
                  {icon: "{{ each.icon }}", width: "{{ 3 if stats|length > 4 else 5 }}", colour: white},
                  {text: "{{ each.number }}", size: "{{ 11 if stats|length > 4 else 15 }}", min_size: 4pt, weight: black,
                   valign: middle, line_height: 1, wrap: no, markup: no, colour: white}]},
                {text: "{{ each.caption }}", height: 2.1, size: 5.5pt, min_size: 2.5pt, weight: semibold, capitals: yes,
                 line_height: 1, align: centre, wrap: no, markup: no, colour: white}]}]}
          - {name: stamp, text: "{{ stamp }}", height: 1.6, size: 4pt, min_size: 1.5pt, line_height: 1,
             wrap: no, markup: no, colour: "{{ theme.faint_ink }}"}
