"""Whole screens. Each lays out widgets around a board, and shows what its controller holds."""
