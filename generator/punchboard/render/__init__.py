"""An item becomes a Face: its template is run, its art linked and its text set."""
