"""Figures and tables of searches. Importing this loads neither matplotlib nor pandas."""

from .comparison import Run, plot_comparison
from .statistics import plot_stats, stats_dataframe

__all__ = ["Run", "plot_comparison", "plot_stats", "stats_dataframe"]
