"""Textbook search on real deals: problems, algorithms, heuristics, and ways to watch and check."""

from .abstractions import pattern_database, true_costs
from .algorithms import Answer, Priority
from .card_games import CardGame
from .card_weights import WeightsProblem
from .classics import GameTree, QueensProblem, TicTacToe
from .entries import (
    astar,
    beam,
    best_first,
    bidirectional,
    breadth_first,
    depth_first,
    depth_limited,
    expectimax,
    genetic,
    greedy,
    hill_climbing,
    ida_star,
    iterative_deepening,
    mcts,
    minimax,
    rbfs,
    simulated_annealing,
    uniform_cost,
)
from .frontiers import PriorityQueue, Queue, Stack
from .goals import empty_column, finish_run, turn_up, win
from .grading.algorithm_checks import AlgorithmCheck, check_algorithm
from .grading.exercises import exercise
from .grading.heuristic_checks import HeuristicCheck, check_heuristic
from .grading.students import student
from .grading.supply import endgames, small_problems
from .graphs import GraphProblem
from .grids import GridProblem
from .heuristics import card_bound, digging, disorder, lower_bound, zero
from .nodes import Node, Reached
from .notes import note
from .problems import Problem, Searchable, per_card, per_move
from .random_graphs import random_graph
from .tracing.comparisons import Comparison, compare
from .tracing.traces import Trace, trace

__all__ = [
    "AlgorithmCheck",
    "Answer",
    "CardGame",
    "Comparison",
    "GameTree",
    "GraphProblem",
    "GridProblem",
    "HeuristicCheck",
    "Node",
    "Priority",
    "PriorityQueue",
    "Problem",
    "QueensProblem",
    "Queue",
    "Reached",
    "Searchable",
    "Stack",
    "TicTacToe",
    "Trace",
    "WeightsProblem",
    "astar",
    "beam",
    "best_first",
    "bidirectional",
    "breadth_first",
    "card_bound",
    "check_algorithm",
    "check_heuristic",
    "compare",
    "depth_first",
    "depth_limited",
    "digging",
    "disorder",
    "empty_column",
    "endgames",
    "exercise",
    "expectimax",
    "finish_run",
    "genetic",
    "greedy",
    "hill_climbing",
    "ida_star",
    "iterative_deepening",
    "lower_bound",
    "mcts",
    "minimax",
    "note",
    "pattern_database",
    "per_card",
    "per_move",
    "random_graph",
    "rbfs",
    "simulated_annealing",
    "small_problems",
    "student",
    "trace",
    "true_costs",
    "turn_up",
    "uniform_cost",
    "win",
    "zero",
]
