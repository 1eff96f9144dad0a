"""Packs games and opens them. A backup, a game file and a link are three wrappings of `Copy`s.

Out: `copies.copy_of`, then `backups`, `links` or the copy's own game file.
In: `parcels.unwrap`, then `opening`, which finds the game (`recognising`) and its players
(`people`), compares the two versions (`merging`), and stores the outcome (`keeping`) or has a
player choose (`choosing`).
"""
