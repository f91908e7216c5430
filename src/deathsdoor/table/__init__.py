"""The table: opens a campaign, checks who may, plays a move, saves it, and shows each viewer their view."""
