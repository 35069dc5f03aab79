"""What pacman.py imports from beside it."""

import heapq


class Fringe:
    def __init__(self, rank):
        self.rank, self.entries, self.count = rank, [], 0

    def push(self, entry):
        self.count += 1
        heapq.heappush(self.entries, (self.rank(entry, self.count), self.count, entry))

    def pop(self):
        return heapq.heappop(self.entries)[2]
