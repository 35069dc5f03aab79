"""Functions that never get as far as an answer."""

import os
import sys


def bfs_asks(graph, start, goal):
    return [start, input("Where next? ")]


def bfs_exits(graph, start, goal):
    sys.exit(1)


def bfs_shouts(graph, start, goal):
    while True:
        print("still here")


def bfs_dies(graph, start, goal):
    os._exit(1)


def bfs_misspells(graph, start, goal):
    return [start] + grpah[start]
