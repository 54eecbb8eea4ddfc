"""Measuring, wrapping and setting text with the very fonts that are printed."""
