"""Local search. Each algorithm looks for a state of high `value`, and returns the best that it met.

Each stops at a goal. Students print these and copy them, so they use only the standard library
and names that `search` exports.
"""

from typing import Any

from .notes import note


def hill_climbing(problem: Any, *, restarts: int = 0, seed: int | None = 0) -> Any:
    """Move to the best neighbour until none is better. Then start again from a random state."""
    from random import Random

    random, peaks = Random(seed), []
    for attempt in range(restarts + 1):
        state = problem.random_state(random) if attempt else problem.start
        value = problem.value(state)
        note("start", state, value)
        while not problem.is_goal(state):
            scored = [(problem.value(after), after) for _, after, _ in problem.successors(state)]
            top = max((score for score, _ in scored), default=value)
            if top <= value:
                break
            state, value = random.choice([after for score, after in scored if score == top]), top
            note("accept", state, value)
        else:
            return state
        peaks.append(state)
    return max(peaks, key=problem.value)


def simulated_annealing(
    problem: Any,
    *,
    temperature: float = 1.0,
    cooling: float = 0.995,
    steps: int = 2_000,
    seed: int | None = 0,
) -> Any:
    """Try a random neighbour. Take a worse one with probability exp(change / temperature)."""
    from math import exp
    from random import Random

    random = Random(seed)
    best = state = problem.start
    record = value = problem.value(state)
    note("start", state, value, temperature=temperature)
    for _ in range(steps):
        if problem.is_goal(state) or not (neighbours := list(problem.successors(state))):
            break
        _, tried, _ = random.choice(neighbours)
        score = problem.value(tried)
        if score >= value or (temperature and random.random() < exp((score - value) / temperature)):
            state, value = tried, score
            note("accept", tried, score, temperature=temperature)
        else:
            note("reject", tried, score, temperature=temperature)
        if value > record:
            best, record = state, value
        temperature *= cooling
    return state if problem.is_goal(state) else best


def genetic(
    problem: Any,
    *,
    population: int = 50,
    generations: int = 100,
    mutation: float = 0.8,
    seed: int | None = 0,
) -> Any:
    """Breed states, which are tuples or strings. The fitter are the likelier to be parents.

    A child has the head of one parent and the tail of the other. To mutate is to step to a random
    neighbour. The fittest state lives on unchanged.
    """
    from random import Random

    random = Random(seed)
    states = [problem.start, *(problem.random_state(random) for _ in range(population - 1))]
    for generation in range(generations + 1):
        values = [problem.value(state) for state in states]
        top, low = max(values), min(values)
        fittest = states[values.index(top)]
        note("generation", fittest, top, mean=sum(values) / population)
        if problem.is_goal(fittest) or generation == generations:
            break
        weights = [value - low for value in values] if top > low else None
        parents, states = states, [fittest]
        while len(states) < population:
            mother, father = random.choices(parents, weights, k=2)
            cut = random.randrange(len(mother) + 1)
            child = mother[:cut] + father[cut:]
            if random.random() < mutation and (neighbours := list(problem.successors(child))):
                _, child, _ = random.choice(neighbours)
            states.append(child)
    return fittest
