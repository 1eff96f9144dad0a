"""One file that holds a group's games whole, and moves them between any two hosts."""
