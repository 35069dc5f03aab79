from search import ROADS, Roads

problem = Roads("S", "G")
problem.roads, problem.guesses = ROADS, {"S": 7, "A": 5, "B": 3, "G": 0}

if __name__ == "__main__":
    input("Press Enter")
