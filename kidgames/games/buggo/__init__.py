"""Buggo: turn tiles until their bugs add up to the card, and mind the spider."""
