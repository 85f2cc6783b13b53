"""The rules and the computer player, in small integers and buffers made once.

These files run unchanged in 32-bit MicroPython with the heap locked. Code that must not
allocate in CPython either loops with `while` and keeps every value below 257.
"""
