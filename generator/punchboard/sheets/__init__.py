"""Pieces and paper become Sheets: pure geometry, in mm from a page's top left corner."""
