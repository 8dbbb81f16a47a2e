"""Slips, and right answers in other styles, for lessons 6 to 8 and the homework.

Answers by hand are those of the variant of "ada".
"""

LATER_SLIPS = {
    "6_1": [
        ('"S": 28', '"S": 15', "the estimate at S"),
        ('"S": 28', '"S": 35', "a cheaper way from S"),
        ('"B": 18', '"B": 17', "as cheap as"),
        (', "C": 22', "", "C is missing"),
    ],
    "6_2": [
        (" or tile == 0", "", "the blank's place"),
        ("tuple(", "list(", "hashable"),
        ("tuple(", "(", "generator"),
        ("else None", "else tile", "forgets nothing"),
        ("tile if tile in", "min(tile, 1) if tile in", "from each other"),
        ("else None", "else 1", "look like tile 1"),
        ("in tiles", "in (1, 2, 3)", "tiles that are given"),
    ],
    "6_3": [("max(", "sum(", "same move twice"), ("max(", "min(", "weakest")],
    "6_4": [
        ("problem.predecessors", "problem.successors", "needs predecessors"),
        ("queues[0].lowest() + queues[1].lowest() < best", "best == math.inf", "first meeting"),
        ("own[state] + cost < own.get(near, math.inf)", "near not in own", "a cheaper way"),
        ("0 if problem.start in reached[1] else ", "", "the start is a goal"),
        (
            "min(best, own[near] + other.get(near, math.inf))",
            "own[near] + other[near] if near in other else best",
            "not the last",
        ),
        ("problem.goals", "problem.goals[:1]", "every goal"),
        ("int(queues[1].lowest() < queues[0].lowest())", "0", "saves no work"),
    ],
    "7_1": [
        ("3, 5, 4, 4, 4, 3", "6, 10, 8, 8, 8, 6", "each pair once"),
        ("3, 5, 4, 4, 4, 3", "3, 4, 4, 4, 5, 3", "at the top"),
        ("3, 5, 4, 4, 4, 3", "3, 5, 3, 4, 4, 3", "both diagonals"),
    ],
    "7_2": [
        ("<=", "<", "walks for ever"),
        ("max(", "min(", "uphill"),
        ("return state", "return best", "steps off the peak"),
        ("return state", "return problem.value(state)", "not its value"),
        ("state = best", "return best", "after one step"),
        ("for _, near, _ in", "for near, _, _ in", "that is the move"),
        (
            "max(around, key=problem.value, default=state)",
            "next((n for n in around if problem.value(n) > problem.value(state)), state)",
            "the first better",
        ),
    ],
    "7_3": [
        ("max(peaks, key=problem.value)", "peaks[-1]", "not the last"),
        (", key=problem.value", "", "the largest state"),
        ("problem.random_state(random)", "0", "a new random state"),
        ("random_state(random)", "random_state(Random(0))", "that you were given"),
        ("range(tries)", "range(tries + 1)", "more climbs"),
        ("max(peaks, key=problem.value)", "max(map(problem.value, peaks))", "not its value"),
        ("climb(problem, problem.random_state(random))", "problem.random_state(random)", "climb"),
    ],
    "7_4": [
        ("exp(change", "exp(-change", "the sign is wrong"),
        ("change / temperature", "change * temperature", "divide by it"),
        ("change >= 0", "False", "probability 1"),
        (" if temperature else 0", "", "temperature of 0.*earns 1 point"),
        ("return 1", "return min(1, math.exp(change / (temperature or 1)))", "overflows"),
    ],
    "7_5": [
        ("father[cut:]", "father[:cut]", "as long as"),
        ("mother[:cut] + father[cut:]", "father[cut:] + mother[:cut]", "its column"),
        ("father[:cut] + mother[cut:]", "mother[:cut] + father[cut:]", "father's head"),
        ("    return", "    cut += 1\n    return", "exactly"),
    ],
    "8_1": [
        ("min(below)", "max(below)", "maximises at every level"),
        ("== player", "!= player", "swapped"),
        ("utility(state, player)", "utility(state, 'MAX')", "either player"),
        ("utility(state, player)", "utility(state, game.to_move(state))", "whoever is to move"),
    ],
    "8_2": [
        ("17,", "37,", "MIN picks the lowest"),
        ("[37]", "[7, 37]", "causes a cut.*earns 1 point"),
        ("[37]", "[29, 37]", "the first list"),
        ("[37]", "[]", "more is skipped"),
    ],
    "8_3": [
        ("alpha >= beta", "alpha > beta", "equal values"),
        ("player, alpha, beta)", "player)", "handed down"),
        ("alpha >= beta", "alpha >= beta and not is_max", "a MAX node never prunes"),
        ("alpha >= beta", "alpha <= beta", "is worth"),
        ("max(alpha, found[-1])", "max(found)", "alpha may only rise"),
        ("min(beta, found[-1])", "min(found)", "beta may only fall"),
        ("== player", "== 'MAX'", "either player"),
        (
            "alpha, beta))",
            "*((alpha, math.inf) if is_max else (-math.inf, beta))))",
            "the way down",
        ),
    ],
    "8_4": [
        ("game.probability(state, m)", "1 / len(below)", "by its probability"),
        ('== "chance"', '== "dice"', "as an opponent"),
        ("else min", "else max", "picks the lowest"),
    ],
    "8_5": [
        ("visits == 0", "False", "divides by 0"),
        ("return math.inf", "return 0", "tried first"),
        ("total / visits if", "total if", "the mean"),
        ("-total", "total", "MIN would help MAX"),
        ("math.log(", "math.log2(", "natural log"),
        ("c * math.sqrt(", "math.sqrt(c * ", "outside the root"),
        ("mean + c", "mean + (1 if is_max else -1) * c", "MIN explores too"),
    ],
    "H_1": [
        ("S C H A B F D", "S C H A B F D E", "the goal test"),
        ("S C A D E F", "S C H A B F D", "order of breadth_first.*earns 1 point"),
    ],
    "H_2": [("S H F C B A E D", "S H F C E", "order of astar"), ("B A E D", "E", "order of")],
    "H_3": [("S C A D", "S H F", "expansion 2 is not of H")],
    "H_4": [("S H F C E", "S H F E", "the line found"), (", 28", ", 4", "roads.*earns 2 points")],
}

LATER_ALSO_RIGHT = {
    "6_1": [('"S": 28', '"G": 0, "s": 28.0')],
    "6_2": [
        ("else None", "else -1"),
        ("return tuple(", "return tuple(map(board.index, (0, *tiles))) or ("),
        (
            "return tuple(",
            "return ''.join(str(t) if t in (0, *tiles) else '*' for t in board) or (",
        ),
    ],
    "6_3": [
        ("max(h(state) for h in heuristics)", "float(max([0, *(h(state) for h in heuristics)]))")
    ],
    "7_1": [("[3, 5, 4, 4, 4, 3]", "(3, 5, 4, 4, 4, 3)")],
    "7_3": [("max(peaks, key=problem.value)", "sorted(peaks, key=problem.value).pop()")],
    "7_4": [
        ("return 1", "return 1.0"),
        ("math.exp(change / temperature)", "math.e ** (change / temperature)"),
    ],
    "7_5": [
        (
            "mother[:cut] + father[cut:], father[:cut] + mother[cut:]",
            "[b[:cut] + a[cut:] for a, b in ((mother, father), (father, mother))]",
        )
    ],
    "8_2": [("[37]", "{37}")],
    "8_4": [("game.probability(state, m)", "float(game.probability(state, m))")],
    "8_5": [
        ("math.inf", "1e9"),
        (
            "math.sqrt(math.log(parent_visits) / visits)",
            "(math.log(parent_visits) / visits) ** 0.5",
        ),
    ],
    "H_1": [("S C A D E F", "s, c, a, d, e, f, g")],
    "H_2": [('"S H F C B A E D"', 'list("SHFCBAED")')],
    "H_3": [("S C A D", "S -> C -> A -> D")],
    "H_4": [(", 28", ", 28.0")],
}

LATER_ANSWERS = {
    "6_4": [
        """
import heapq
def meet(problem):
    if problem.is_goal(problem.start):
        return 0
    ahead = {problem.start: 0}, [(0, problem.start)], problem.successors
    back = {g: 0 for g in problem.goals}, [(0, g) for g in problem.goals], problem.predecessors
    best = math.inf
    while ahead[1] and back[1] and ahead[1][0][0] + back[1][0][0] < best:
        g, state = heapq.heappop(ahead[1])
        for _, near, cost in ahead[2](state):
            if near not in ahead[0] or g + cost < ahead[0][near]:
                ahead[0][near] = g + cost
                heapq.heappush(ahead[1], (g + cost, near))
            if near in back[0]:
                best = min(best, g + cost + back[0][near])
        ahead, back = back, ahead
    return best if best < math.inf else None
"""
    ],
    "7_2": [
        """
def climb(problem, state):
    better = [s for _, s, _ in problem.successors(state) if problem.value(s) > problem.value(state)]
    return climb(problem, sorted(better, key=problem.value)[-1]) if better else state
"""
    ],
    "8_1": [
        """
def value(game, state, player):
    if game.is_terminal(state):
        return float(game.utility(state, player))
    sign = 1 if game.to_move(state) == player else -1
    after = [game.result(state, move) for move in game.actions(state)]
    return sign * max(sign * value(game, each, player) for each in after)
"""
    ],
    "8_3": [
        """
def alphabeta(game, state, player, alpha=-math.inf, beta=math.inf):
    if game.is_terminal(state):
        return game.utility(state, player)
    is_max = game.to_move(state) == player
    for move in game.actions(state):
        score = alphabeta(game, game.result(state, move), player, alpha, beta)
        if score >= beta if is_max else score <= alpha:
            return beta if is_max else alpha
        alpha, beta = (max(alpha, score), beta) if is_max else (alpha, min(beta, score))
    return alpha if is_max else beta
"""
    ],
}
