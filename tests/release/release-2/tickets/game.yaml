name: Tickets
components:
  tickets: {size: 40 x 60 mm, corner_radius: 4 mm, front: ticket.svg, back: ticket.svg, copies: 2}
