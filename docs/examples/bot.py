"""A bot for `tilewise arena`: of the legal moves, it makes the one that leaves most room."""
import sys

def slid(line):
    tiles = [tile for tile in line if tile]
    if len(tiles) > 1 and tiles[0] == tiles[1]:
        return [tiles[0] + 1] + slid(tiles[2:])
    return tiles[:1] + slid(tiles[1:]) if tiles else []

for code in sys.stdin:
    cells = [int(cell, 36) for cell in code.strip()]  # exponents: 0 is empty, 1 is 2, 11 is 2048
    width = {9: 3, 25: 5, 36: 6}.get(len(cells), 4)
    rows = [cells[first:first + width] for first in range(0, len(cells), width)]
    columns = [cells[first::width] for first in range(width)]
    # Each direction's lines begin at the wall that the tiles move towards.
    ways = {"left": rows, "up": columns, "right": [row[::-1] for row in rows],
            "down": [column[::-1] for column in columns]}
    legal = [way for way in ways if any(slid(it) != it[:len(slid(it))] for it in ways[way])]
    best = min(legal, key=lambda way: sum(len(slid(line)) for line in ways[way]))
    print(best, flush=True)  # without the flush, the arena would wait in vain
