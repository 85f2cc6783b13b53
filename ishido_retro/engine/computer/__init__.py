"""The computer player: it surveys a board, weighs each move, and may look past the best."""
