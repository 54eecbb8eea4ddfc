from punchboard.engine import Move, Rules, number, payments

ENDLESS_AFTER_SECONDS = 60


class Orchard(Rules):
    cooperative = True

    def start(self):
        self.table.add_zone("market", face_up=True)
        self.table.add_zone("shed", face_up=True)
        self.table.remove_zone(self.table.add_zone("spare"))
        for seat in range(self.players):
            self.table.add_zone("hand", seat)
            self.table.add_zone("discards", seat, face_up=True)
            self.refill(seat)

    def refill(self, seat):
        zone = self.table.zone
        self.table.refill(zone("market"), 2, zone("tools"))
        self.table.draw(3, zone("deck", seat), zone("hand", seat), zone("discards", seat))

    def moves(self):
        return [Move("pass")] + [
            Move("buy", tool, paid)
            for tool in self.table.zone("market")
            for paid in payments(self.hand, "coins", number(tool, "cost"))
        ]

    def apply(self, move):
        discards = self.table.zone("discards", self.seat)
        if move.action == "buy":
            self.table.pay(move.target, self.hand, discards)
            self.table.move(move.piece, self.table.zone("market"), self.table.zone("shed"))
            self.table.mark_used(move.piece)
        self.table.move(self.hand, self.hand, discards)
        self.refill(self.seat)
        self.end_turn()

    def is_over(self):
        return self.turns == 6

    def scores(self):
        return [len(self.table.zone("shed"))] * self.players

    def winners(self):
        return list(range(self.players)) if len(self.table.zone("shed")) >= 2 else []

    def shown_as(self):
        return {"shed": "row", "tools": "stack", "aid": "nothing"}

    def space_marks(self):
        return {"a1": [0]}
