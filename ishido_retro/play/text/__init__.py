"""Reading and writing what people type: squares, stones, numbers, names and JSON fields."""
