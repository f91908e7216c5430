"""Reading Splatbook's content pack of the two books into passages, and the lore of the bestiary's creatures."""
