"""Characters from other tools' files.

A reader for each tool (`foundry_pwd`, `foundry_taylor`, `hearthfire`, `splatbook`) turns a file into `Arrival`s, with
the help of a module for each part of a sheet. `joining` then brings them into a campaign, and `merging` and `packing`
lay each over the sheet that is there.
"""
