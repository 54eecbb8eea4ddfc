"""Faces and Sheets become a PDF, and a PDF is read back to prove it."""
