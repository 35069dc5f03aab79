"""The classic: the roads and distances of Russell and Norvig's Artificial Intelligence, chapter 3."""

NAME = "romania"

_ROADS = """
    Arad-Sibiu:140, Arad-Timisoara:118, Arad-Zerind:75, Zerind-Oradea:71, Oradea-Sibiu:151
    Timisoara-Lugoj:111, Lugoj-Mehadia:70, Mehadia-Drobeta:75, Drobeta-Craiova:120
    Sibiu-Fagaras:99, Sibiu-Rimnicu Vilcea:80, Rimnicu Vilcea-Craiova:146, Rimnicu Vilcea-Pitesti:97
    Craiova-Pitesti:138, Fagaras-Bucharest:211, Pitesti-Bucharest:101, Bucharest-Giurgiu:90
    Bucharest-Urziceni:85, Urziceni-Hirsova:98, Hirsova-Eforie:86
    Urziceni-Vaslui:142, Vaslui-Iasi:92, Iasi-Neamt:87
"""

# The straight-line distance to Bucharest, and a place on the board near the city's real one.
_CITIES = {
    "Arad": (366, "0x34"),
    "Bucharest": (0, "64x78"),
    "Craiova": (160, "33x96"),
    "Drobeta": (242, "11x96"),
    "Eforie": (161, "100x96"),
    "Fagaras": (176, "53x36"),
    "Giurgiu": (77, "59x100"),
    "Hirsova": (151, "99x72"),
    "Iasi": (226, "86x13"),
    "Lugoj": (244, "16x64"),
    "Mehadia": (241, "6x80"),
    "Neamt": (234, "65x7"),
    "Oradea": (380, "19x0"),
    "Pitesti": (100, "46x74"),
    "Rimnicu Vilcea": (193, "34x54"),
    "Sibiu": (253, "28x33"),
    "Timisoara": (329, "0x53"),
    "Urziceni": (80, "78x60"),
    "Vaslui": (199, "91x36"),
    "Zerind": (374, "3x15"),
}

TEXT = f"{_ROADS}start=Arad, goal=Bucharest\n" + "\n".join(
    f"h({city})={estimate}, at({city})={place}" for city, (estimate, place) in _CITIES.items()
)
