"""Names for how wide an integer is. To Python each is `int`, and a plain `int` has 32 bits.

The cartridge's translator picks its arithmetic by them, and a test checks that they are true.
"""

Byte = int  # 0 to 255
SignedByte = int  # -128 to 127
Word = int  # 0 to 65,535
SignedWord = int  # -32,768 to 32,767
